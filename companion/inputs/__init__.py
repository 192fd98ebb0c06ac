"""From a device's edges to presses, in the order in which they happened. No clock, file or screen."""
