"""A rulebook, told to a player."""
