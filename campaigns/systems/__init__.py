"""Everything that differs between rule systems. `base.System` is the interface."""

from campaigns.systems.base import Rules, System
from campaigns.systems.d100 import D100
from campaigns.systems.free_dice import FREE_DICE
from campaigns.systems.two_d10 import TwoD10

__all__ = ["SYSTEMS", "Rules", "System", "rules_named"]

SYSTEMS: dict[str, System] = {system.key: system for system in (D100(), TwoD10())}


def rules_named(key: str) -> Rules:
    """The rules that read a stored roll: a system's, or those of free dice."""
    return FREE_DICE if key == FREE_DICE.key else SYSTEMS[key]
