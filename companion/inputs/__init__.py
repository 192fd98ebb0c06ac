"""Turns devices' edges into presses, in their true order. It reads no clock, file or screen."""
