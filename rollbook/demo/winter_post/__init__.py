"""The demo of a rulebook: three carriers, a d20, and one sack of letters to get over a pass."""
