"""How anything is drawn: canvases, sprites, text, and frames that repaint only what changed."""
