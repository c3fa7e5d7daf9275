"""Everything that differs between rule systems. `system.System` is the interface."""

from campaigns.systems.base import Rules
from campaigns.systems.d100 import D100
from campaigns.systems.free_dice import FREE_DICE
from campaigns.systems.system import System
from campaigns.systems.table_dice import TABLE_DICE
from campaigns.systems.two_d10 import TwoD10

__all__ = ["GAMELESS", "SYSTEMS", "Rules", "System", "rules_named"]

SYSTEMS: dict[str, System] = {system.key: system for system in (D100(), TwoD10())}
# What any campaign rolls besides the tests of its game.
GAMELESS: dict[str, Rules] = {rules.key: rules for rules in (FREE_DICE, TABLE_DICE)}


def rules_named(key: str, version: int | None = None) -> Rules:
    """A system's rules, or those of free dice: today's, or the version that a stored roll names."""
    rules = GAMELESS.get(key) or SYSTEMS[key]
    return rules if version is None else rules.at_version(version)
