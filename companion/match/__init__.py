"""What a game needs from the table and gives back to it: scenes, events, a clock, a referee."""
