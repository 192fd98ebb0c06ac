"""The menu, and the screens that it leads to. All of them can be worked by the buttons alone."""
