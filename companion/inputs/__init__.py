"""From a device's edges to presses, in their true order. Pure: no clock, file or screen."""
