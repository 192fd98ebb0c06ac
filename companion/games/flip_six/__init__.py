"""Flip Six, the whole card game on screen. `flip_six_scores` shares its scoring."""
