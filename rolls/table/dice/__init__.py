"""What the Dice tab shows before a roll: its odds, their chart, and examples to type."""
