"""A fight: who is in it, in what order, and whose turn it is."""
