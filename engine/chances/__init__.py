"""Exact odds, from the same tree that resolves the dice.

There are none if they would take more than a fixed budget of work, or if the dice could fall so
that the roll is refused. They are never estimated. Any thread may ask.
"""

from engine.chances.notation import Distribution, distribution, is_quick
from engine.chances.outcomes import cost_of, outcome_chances

__all__ = ["Distribution", "cost_of", "distribution", "is_quick", "outcome_chances"]
