"""Everything that differs between rule systems. `system.System` is the interface."""

from campaigns.systems.base import Rules
from campaigns.systems.d100 import D100
from campaigns.systems.free_dice import FREE_DICE
from campaigns.systems.system import System
from campaigns.systems.two_d10 import TwoD10

__all__ = ["SYSTEMS", "Rules", "System", "rules_named"]

SYSTEMS: dict[str, System] = {system.key: system for system in (D100(), TwoD10())}


def rules_named(key: str, version: int | None = None) -> Rules:
    """A system's rules, or those of free dice: today's, or the version that a stored roll names."""
    rules = FREE_DICE if key == FREE_DICE.key else SYSTEMS[key]
    return rules if version is None else rules.at_version(version)
