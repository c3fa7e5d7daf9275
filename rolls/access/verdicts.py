"""A group test's verdict. It is never stored, so it always follows from the rolls as they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple, get_args
from uuid import UUID

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import JSONObject

from campaigns.models import Campaign, Member
from campaigns.systems.values import Outcome, Tone, number
from rolls.models import Audience, Request, Roll
from rolls.models.audiences import OPEN
from rolls.models.verdicts import VerdictRule

BEST_TONE_FIRST = get_args(Tone)
ANSWER = JSONObject(
    **{name: name for name in ("rules_version", "outcome", "label", "trick")},
    **{name: f"sides__{name}" for name in ("name", "is_npc", "tested", "numbers")},
)


@dataclass(frozen=True)
class SeenVerdict:
    """The same for all who see it, so it tells nothing of an NPC's side but the outcome."""

    id: UUID  # Its request's.
    decided_at: datetime
    title: str
    rule: VerdictRule
    is_open: bool
    rolls: int
    successes: int
    label: str
    tone: Tone
    reason: str
    success: bool | None = None
    outcome: str | None = None
    hits: int | None = None


class _Answer(NamedTuple):
    name: str
    outcome: Outcome
    hits: int
    rank: tuple[int, ...]  # The best is the lowest.


def decided(campaign: Campaign) -> QuerySet[Any]:
    """The requests that have come to a verdict, with all that `see_verdict` reads.

    One `is_open` if everyone sees what it reads of every roll. A voided roll does not count, but
    keeps it hidden: its absence would tell.
    """
    return _decided_anywhere().filter(campaign=campaign)


@cache  # Composing it takes longer than running it.
def _decided_anywhere() -> QuerySet[Any]:
    latest = Roll.objects.filter(request=OuterRef("id"), replacement=None).order_by("-created_at")
    standing = latest.filter(voided=False)
    # Hits are among the numbers that a GM may hide.
    hides_hits = Q(request__verdict=VerdictRule.HITS) & ~Q(audience=Audience.EVERYONE)
    requests = Request.objects.exclude(verdict="").exclude(closed_at=None).filter(Exists(standing))
    return requests.annotate(
        answers=ArraySubquery(standing.values(answer=ANSWER)),
        is_open=~Exists(latest.filter(~Q(audience__in=OPEN) | hides_hits)),
        # In the log it comes just after the last of its rolls.
        decided_at=Subquery(latest.values("created_at")[:1]) + timedelta(microseconds=1),
    ).alias(session=Subquery(latest.values("session")[:1]))


def visible_verdicts(viewer: Member) -> QuerySet[Any]:
    requests = decided(viewer.campaign)
    return requests if viewer.is_gm else requests.filter(is_open=True)


def verdict_of(request: Request, viewer: Member) -> SeenVerdict | None:
    if not (request.verdict and request.closed_at):
        return None
    row = visible_verdicts(viewer).filter(id=request.id).first()
    return see_verdict(viewer.campaign, row) if row else None


def see_verdict(campaign: Campaign, row: Any) -> SeenVerdict:
    """`row` is one of `decided`."""
    answers, rule = [_answer(campaign, each) for each in row.answers], VerdictRule(row.verdict)
    first = row.answers[-1]
    tested = "" if first["is_npc"] else first["tested"]
    return SeenVerdict(
        id=row.id,
        decided_at=row.decided_at,
        title=first["label"] or first["trick"] or tested or "Group test",
        rule=rule,
        is_open=row.is_open,
        rolls=len(answers),
        successes=_successes(answers),
        **JUDGES[rule](answers),
    )


def _answer(campaign: Campaign, stored: dict[str, Any]) -> _Answer:
    rules = campaign.rules.at_version(stored["rules_version"])
    outcome = rules.outcomes[stored["outcome"]]
    place = list(rules.outcomes).index(outcome.key)
    return _Answer(
        "" if stored["is_npc"] else stored["name"],
        outcome,
        rules.hits(stored["numbers"], outcome.key, 0) or 0,
        (not outcome.success, BEST_TONE_FIRST.index(outcome.tone), place),
    )


def _successes(answers: Sequence[_Answer]) -> int:
    return sum(each.outcome.success for each in answers)


def _by_half(answers: Sequence[_Answer]) -> dict[str, Any]:
    success = 2 * _successes(answers) >= len(answers)
    return {
        "label": "The group succeeds" if success else "The group fails",
        "tone": "good" if success else "bad",
        "reason": f"{_successes(answers)} of {len(answers)} succeeded",
        "success": success,
    }


def _by_best(answers: Sequence[_Answer]) -> dict[str, Any]:
    return _by_one(min(answers, key=lambda each: each.rank), answers, "best")


def _by_worst(answers: Sequence[_Answer]) -> dict[str, Any]:
    return _by_one(max(answers, key=lambda each: each.rank), answers, "worst")


def _by_one(chosen: _Answer, answers: Sequence[_Answer], which: str) -> dict[str, Any]:
    is_alone = sum(each.outcome.key == chosen.outcome.key for each in answers) == 1
    whose = f": {chosen.name}’s" if is_alone and chosen.name else ""
    return {
        "label": chosen.outcome.label,
        "tone": chosen.outcome.tone,
        "reason": f"The {which} of {len(answers)}{whose}",
        "success": chosen.outcome.success,
        "outcome": chosen.outcome.key,
    }


def _by_hits(answers: Sequence[_Answer]) -> dict[str, Any]:
    hits = sum(each.hits for each in answers)
    return {
        "label": f"{number(hits)} Hit{'' if abs(hits) == 1 else 's'}",
        "tone": "good" if hits > 0 else "bad" if hits else "mixed",
        "reason": f"The total of {len(answers)} roll{'s' if answers[1:] else ''}",
        "hits": hits,
    }


JUDGES = {
    VerdictRule.HALF: _by_half,
    VerdictRule.BEST: _by_best,
    VerdictRule.WORST: _by_worst,
    VerdictRule.HITS: _by_hits,
}
