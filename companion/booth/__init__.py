"""An unattended demo for conventions. It runs two games in turn: duels, then House Flippers."""
