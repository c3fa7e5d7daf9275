"""Keeping sessions numbered in the order in which they were played, as past ones come and go."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping
from heapq import merge
from operator import attrgetter

import pgtrigger
from django.db.models import F, Func, JSONField, Q, Value
from django.db.models.fields.json import KeyTextTransform, KeyTransform
from django.db.models.functions import Coalesce

from campaigns.models import Campaign, GameSession
from rolls.models import Amendment
from wiki.links.names import names_follow

Numbers = Mapping[GameSession, int]


def numbers_with(played: Collection[GameSession], added: Collection[GameSession]) -> Numbers:
    """Each that is added moves the later ones up. A gap among the numbers stays."""
    start = attrgetter("started_at")
    numbers, last, moved_by = {}, 0, 0
    in_turn = sorted(played, key=attrgetter("number"))
    for session in merge(in_turn, sorted(added, key=start), key=start):
        moved_by += session.number is None
        numbers[session] = last = session.number + moved_by if session.number else last + 1
    return numbers


def numbers_without(kept: Iterable[GameSession], freed: Collection[int]) -> Numbers:
    gaps = sorted(freed)
    return {each: each.number - bisect_left(gaps, each.number) for each in kept if each.number}


def renumber(campaign: Campaign, numbers: Numbers) -> dict[int, int]:
    """Gives each number that moved, and where to. The caller holds the campaign's lock."""
    changed = [session for session, number in numbers.items() if session.number != number]
    moved = {session.number: numbers[session] for session in changed if session.number}
    for session in changed:
        session.number = numbers[session]
    rows = campaign.sessions.filter(id__in=[session.id for session in changed])
    # PostgreSQL checks that a number is free row by row. A calendar's entry has the number in it.
    rows.update(number=None, revision=F("revision") + 1)
    GameSession.objects.bulk_update(changed, ["number"], batch_size=500)
    names_follow(campaign, changed)
    if moved:
        _amendments_follow(campaign, moved)
    return moved


def numbers_in_amendments(campaign: Campaign) -> set[int]:
    """Of the sessions that rolls have been moved out of, which their histories still name."""
    moves = Amendment.objects.filter(roll__campaign=campaign, kind=Amendment.Kind.MOVE)
    return set(moves.values_list("before__session", flat=True).distinct())


def _amendments_follow(campaign: Campaign, moved: Mapping[int, int]) -> None:
    """A roll's versions know their session by its number, and must go on meaning the same one."""

    def renumbered(version: str) -> Func:
        new = Func(
            Value({str(old): new for old, new in moved.items()}, JSONField()),
            KeyTextTransform("session", version),
            function="jsonb_extract_path",
            output_field=JSONField(),
        )
        number = Coalesce(new, KeyTransform("session", version))
        return Func(F(version), Value("{session}"), number, function="jsonb_set")

    lowest = min(moved)
    naming = Q(before__session__gte=lowest) | Q(after__session__gte=lowest)
    # The trigger guards what the record says, and that stays. Only this transaction passes it.
    with pgtrigger.ignore("rolls.Amendment:append_only"):
        Amendment.objects.filter(naming, roll__campaign=campaign).update(
            before=renumbered("before"), after=renumbered("after")
        )
