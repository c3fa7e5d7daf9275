"""A game that is written as a rulebook, behind the same interface as those written in Python."""

from campaigns.systems.rulebook.system import RulebookSystem

__all__ = ["RulebookSystem"]
