"""Draws House Flippers. Each seat is a house, whose windows light up when rent is due."""
