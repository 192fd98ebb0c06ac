"""Draws the judge: one large verdict, the whole order beneath it, and a card for each seat."""
