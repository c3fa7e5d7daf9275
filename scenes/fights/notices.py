"""Notices of the turn. Their subject is the fight, so that one row can follow the turn round."""

from collections.abc import Collection, Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q
from django.urls import reverse

from campaigns.access.members import gm_ids
from campaigns.actions.notices import notice_pass, notices_add, notices_clear
from campaigns.actions.tools import tool_use
from campaigns.models import Campaign, Member, Notice, Role
from campaigns.notices.kinds import NoticeKind, Wording
from scenes.access.fights import StoredFight, as_stored, see_fight, stored_fight
from scenes.fights.order import Order

TURN_NOTICE = "turn"
# For GMs, once a player has passed the turn to somebody whom nobody plays. It is a tool as well,
# so that a table whose GM always presses Next pays nothing for it.
NPC_TURN_NOTICE = "npc_turn"
IN_A_FIGHT = Q(fight__isnull=False)


class Waiting(NamedTuple):
    """For whom a fight waits."""

    player: UUID | None  # By the turn that players see, so that a hidden one changes nothing.
    round: int
    for_gm: bool

    @classmethod
    def of(cls, fight: StoredFight) -> "Waiting":
        players = {row.entry_id: row.player_id for row in fight.rows if not row.retired_at}
        player = players.get(fight.shown_turn) if fight.shown_turn else None
        is_hidden = fight.turn != fight.shown_turn
        return cls(player, fight.shown_round, bool(fight.turn) and (is_hidden or not player))


def waiting_in(order: Order) -> Waiting:
    """Only two entries can matter, and Next has no time for the rest."""
    turns = (order.fight.turn, order.fight.shown_turn)
    return Waiting.of(as_stored(order.fight, [each for each in order.entries if each.id in turns]))


def tell_of_turn(actor: Member, order: Order, before: Waiting) -> None:
    campaign, fight, now = actor.campaign, order.fight, waiting_in(order)
    if not now.player:
        if before.player:
            notices_clear(fight.id, kind=TURN_NOTICE)
    elif not before.player:
        notices_add(TURN_NOTICE, fight.id, [now.player], actor=actor)
    elif now.player != before.player or now.round != before.round:
        notice_pass(TURN_NOTICE, fight.id, now.player, actor=actor)

    if now.for_gm and not before.for_gm and not actor.is_gm:
        tool_use(campaign, NPC_TURN_NOTICE)
        notices_add(NPC_TURN_NOTICE, fight.id, gm_ids(campaign))
    elif before.for_gm and not now.for_gm and NPC_TURN_NOTICE in campaign.tools_used:
        notices_clear(fight.id, kind=NPC_TURN_NOTICE)


def _due_to_player(campaign: Campaign) -> list[tuple[UUID, UUID]]:
    fight = stored_fight(campaign)
    return [(fight.id, player)] if fight and (player := Waiting.of(fight).player) else []


def _due_to_gms(campaign: Campaign) -> Iterable[tuple[UUID, UUID]]:
    """Only to those who were told: the fight does not keep who passed the turn."""
    fight = stored_fight(campaign) if NPC_TURN_NOTICE in campaign.tools_used else None
    if not fight or not Waiting.of(fight).for_gm:
        return []
    told = Notice.objects.filter(kind=NPC_TURN_NOTICE, subject=fight.id, member__role=Role.GM)
    return told.values_list("subject", "member")


def _word_for_player(viewer: Member, subjects: Collection[UUID]) -> dict[UUID, Wording]:
    fight = stored_fight(viewer.campaign)
    if not fight or Waiting.of(fight).player != viewer.id:
        return {}
    name = next(e.name for e in see_fight(viewer, fight).entries if e.id == fight.shown_turn)
    text = f"It is your turn, as {name}, in round {fight.shown_round}."
    return {fight.id: Wording(text, _table(viewer), "It is your turn.")}


def _word_for_gm(viewer: Member, subjects: Collection[UUID]) -> dict[UUID, Wording]:
    fight = stored_fight(viewer.campaign) if viewer.is_gm else None
    if not fight or not Waiting.of(fight).for_gm:
        return {}
    current = see_fight(viewer, fight).current
    assert current
    text = f"It is your turn, as {current.name}, in round {fight.round}."
    return {fight.id: Wording(text, _table(viewer), "" if current.hidden else "It is your turn.")}


def _table(viewer: Member) -> str:
    return reverse("table", args=[viewer.campaign_id])


TURN_NOTICES = NoticeKind(_word_for_player, _due_to_player, IN_A_FIGHT)
NPC_TURN_NOTICES = NoticeKind(_word_for_gm, _due_to_gms, IN_A_FIGHT)
