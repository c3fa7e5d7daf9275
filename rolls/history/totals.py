"""A session in numbers. Each is counted by the filters that open its rolls in the history."""

from dataclasses import dataclass
from urllib.parse import urlencode

from campaigns.models import GameSession, Member
from campaigns.systems.free_dice import FREE_DICE
from rolls.history.filters import RollFilter

STANDING = {"voided": "false"}
UNOPPOSED = {**STANDING, "opposed": "false"}
COUNTED = {
    "rolls": ("roll", "rolls", STANDING),
    "successes": ("success", "successes", {**UNOPPOSED, "success": "true"}),
    "failures": ("failure", "failures", {**UNOPPOSED, "success": "false"}),
    "contests": ("contest", "contests", {**STANDING, "opposed": "true"}),
    "free_dice": ("throw of free dice", "throws of free dice", {**STANDING, "kind": FREE_DICE.key}),
    "voided": ("void roll", "void rolls", {"voided": "true"}),
}


@dataclass(frozen=True)
class Total:
    count: int
    noun: str
    query: str


def counts(viewer: Member, session: GameSession) -> dict[str, int]:
    return {
        key: RollFilter(filters, viewer=viewer).qs.filter(session=session).count()
        for key, (_, _, filters) in COUNTED.items()
    }


def totals(viewer: Member, session: GameSession) -> list[Total]:
    """Those that are not zero."""
    found = counts(viewer, session)
    return [
        Total(count, one if count == 1 else many, urlencode({"session": session.id, **filters}))
        for key, (one, many, filters) in COUNTED.items()
        if (count := found[key])
    ]
