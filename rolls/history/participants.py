"""Who was at a session, as far as the viewer can know."""

from collections import defaultdict
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce, Collate

from accounts.sorting import ALPHABETICAL
from campaigns.models import GameSession, Member, Reply, Role
from rolls.access.rolls import visible_rolls
from rolls.access.visibility import name_shown, onlooker
from rolls.history.log import Speaker, kinds_in_use
from rolls.models import RequestSide, Roll, Side


class Participant(NamedTuple):
    name: str
    characters: list[str]


class Attendance(NamedTuple):
    people: list[Participant]
    rolled_for: list[str]  # The party's characters whose players made no roll themselves.


def attendance(viewer: Member, session: GameSession) -> Attendance:
    """Those whom a GM recorded. Without that: the GMs, and whoever rolled or spoke in character."""
    rolls, sides = _rolls_and_sides(viewer, session)
    speakers = [each for kind in kinds_in_use(viewer) for each in kind.speakers(viewer, session)]
    present = _rolled(rolls, sides) | Q(id__in=_running(session))
    present |= Q(id__in=[*session.attended, *(each.member for each in speakers)])
    members = list(viewer.campaign.members.filter(present).order_by("role", "name", "id"))

    played: defaultdict[UUID | None, list[str]] = defaultdict(list)
    rolled = _characters(sides, members)
    known = set()
    for each in [*rolled, *speakers]:
        if each.character and (each.member, each.character) not in known:
            known.add((each.member, each.character))
            played[each.member].append(each.name)
    # Only now, or a GM would seem to have rolled for a player who rolled but is not on the list.
    named = [each for each in members if each.id in session.attended or not session.attended]
    return Attendance([Participant(m.name, played[m.id]) for m in named], played[None])


def likely_attendees(viewer: Member, session: GameSession) -> list[UUID]:
    """What to offer a GM. Everyone reads the list, so no secret roll or whisper may add to it."""
    reader = onlooker(viewer.campaign)
    said = Q(id__in=session.replies.filter(answer=Reply.Answer.YES).values("member"))
    for kind in kinds_in_use(reader):
        if kind.is_written:
            said |= Q(id__in=kind.visible(reader).filter(session=session).values(kind.author))
            said |= Q(id__in=[each.member for each in kind.speakers(reader, session)])
    said &= ~Q(role=Role.SPECTATOR) & ~Q(left_at__lte=session.started_at)
    there = said | _rolled(*_rolls_and_sides(reader, session)) | Q(id__in=_running(session))
    return list(viewer.campaign.members.filter(there).order_by("id").values_list("id", flat=True))


def _rolls_and_sides(viewer: Member, session: GameSession) -> tuple[QuerySet[Roll], QuerySet[Side]]:
    rolls = visible_rolls(viewer).filter(session=session).order_by()
    return rolls, viewer.campaign.sides.filter(name_shown(viewer), roll__in=rolls, is_npc=False)


def _rolled(rolls: QuerySet[Roll], sides: QuerySet[Side]) -> Q:
    """Members who made a roll or took their own side in one."""
    # A contest's author is only the last to answer it.
    answers = RequestSide.objects.filter(
        request=OuterRef("roll__request"), confirmed_by=OuterRef("player")
    )
    answered = sides.filter(Exists(answers))
    return Q(id__in=rolls.values("author")) | Q(id__in=answered.values("player"))


def _running(session: GameSession) -> set[UUID]:
    """A GM may run a whole evening without a roll. Only their own No says that they were away."""
    gms = Member.objects.filter(campaign=session.campaign_id, role=Role.GM)
    gms = gms.exclude(left_at__lte=session.started_at)
    if session.ended_at:
        gms = gms.filter(joined_at__lt=session.ended_at)
    away = session.replies.filter(answer=Reply.Answer.NO).values_list("member", flat=True)
    return set(gms.values_list(Coalesce("merged_into", "id"), flat=True)) - set(away)


def _characters(sides: QuerySet[Side], present: list[Member]) -> list[Speaker]:
    """Each under the last name that it rolled by, with each of its players who was there."""
    sides = sides.exclude(character=None)
    latest = sides.order_by("character", F("roll__created_at").desc()).distinct("character")
    names = Side.objects.filter(id__in=latest.values("id"))
    names = names.order_by(Collate("name", ALPHABETICAL), "character")
    players = defaultdict(list)
    pairs = sides.filter(player__in=present).values_list("character", "player").distinct()
    for character_id, player_id in pairs:
        players[character_id].append(player_id)
    return [
        Speaker(player_id, character_id, name)
        for character_id, name in names.values_list("character", "name")
        for player_id in players.get(character_id, [None])
    ]
