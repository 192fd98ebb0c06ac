"""Flip Six with real cards: Dibs keeps the score."""
