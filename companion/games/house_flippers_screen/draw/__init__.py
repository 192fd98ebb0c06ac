"""Draws House Flippers on screen."""
