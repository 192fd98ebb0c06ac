"""The window, and the theme, widgets and sounds that all games share.

Only the window's process imports this package. Each frame is drawn from a snapshot and the time
alone. Painters work in an area of 1280 by 720 units, which is scaled to fit the window.
"""
