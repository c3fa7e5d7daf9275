"""Conditions, a scene's modifiers, and help: all that stands ready to count in a roll."""
