"""Decides whose claim was first (docs/judging.md). It reads no clock, file or screen."""
