"""What can be done with one roll: the buttons on its card, and its own page."""
