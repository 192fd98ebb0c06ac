"""A painter for each panel. It gets a frame, a canvas, the box to fill there, and the panel."""
