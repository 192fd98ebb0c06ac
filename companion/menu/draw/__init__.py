"""Draws the menu's screens. Only a window imports this."""
