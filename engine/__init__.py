"""The game rules and their exact odds. Dice are passed in: nothing here is random or does I/O."""
