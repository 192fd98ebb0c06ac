"""What everything with a screen is built on: scenes, their commands, their views and events."""
