"""The parts that screens share, such as the hourglass, the seats' cards and the hints."""
