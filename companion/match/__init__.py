"""The one shell around every game: its lobby, clock, pauses, verdicts, record and replay."""
