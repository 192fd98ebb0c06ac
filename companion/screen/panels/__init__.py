"""Draws the common panels, from which a game can make its screen without drawing anything."""
