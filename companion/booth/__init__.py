"""An unattended demo for conventions: duels, then a minute of House Flippers."""
