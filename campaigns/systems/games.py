"""What a campaign can start from: a system written in Python, or a rulebook that is shipped."""

from functools import cache

from campaigns.systems import SYSTEMS, System
from campaigns.systems.rulebook import RulebookSystem
from engine.rulebooks import games

OWN_RULEBOOK = "rulebook"  # The `system` of a campaign that started from its GM's own file.


def game_keys() -> list[str]:
    """In the gallery's order."""
    return list(dict.fromkeys([*SYSTEMS, *games.GAMES]))


def game_named(key: str) -> System:
    """As it is shipped. A campaign plays by its own copy, which upgrades leave alone."""
    return SYSTEMS.get(key) or _shipped(key)


@cache
def _shipped(key: str) -> System:
    return RulebookSystem(key, games.book(key))
