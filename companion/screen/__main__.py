"""Runs the window. The table starts this as a process of its own."""

from companion.screen.window.loop import main

main()
