"""Draws Flip Six. Only a window imports this."""
