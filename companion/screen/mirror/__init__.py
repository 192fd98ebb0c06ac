"""The watch page's painter: a process that lists each frame's layers, and paints no window."""
