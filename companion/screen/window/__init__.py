"""The window's process: opens the display, reads keys and gamepads, and draws each snapshot."""
