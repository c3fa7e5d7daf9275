"""A session in numbers. Each is counted by the filters that open its rolls in the history."""

from dataclasses import dataclass
from urllib.parse import urlencode

from campaigns.models import GameSession, Member
from campaigns.systems.free_dice import FREE_DICE
from rolls.history.filters import RollFilter

STANDING = {"voided": "false"}
UNOPPOSED = {**STANDING, "opposed": "false"}
COUNTED = (
    ("roll", "rolls", STANDING),
    ("success", "successes", {**UNOPPOSED, "success": "true"}),
    ("failure", "failures", {**UNOPPOSED, "success": "false"}),
    ("contest", "contests", {**STANDING, "opposed": "true"}),
    ("throw of free dice", "throws of free dice", {**STANDING, "kind": FREE_DICE.key}),
    ("void roll", "void rolls", {"voided": "true"}),
)


@dataclass(frozen=True)
class Total:
    count: int
    noun: str
    query: str


def totals(viewer: Member, session: GameSession) -> list[Total]:
    """Those that are not zero."""
    return [
        Total(count, one if count == 1 else many, urlencode({"session": session.id, **filters}))
        for one, many, filters in COUNTED
        if (count := RollFilter(filters, viewer=viewer).qs.filter(session=session).count())
    ]
