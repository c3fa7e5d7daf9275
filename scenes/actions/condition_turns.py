"""How conditions that last for rounds follow a fight. The caller holds the campaign's lock.

Each counts the turns of the entry whose turn it was when it was given. Nothing that players see
counts a hidden entry's, or it would end when for them nothing had happened.
"""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import F, Q

from campaigns.models import Campaign, Member
from scenes.access.conditions import in_force, rows_of
from scenes.conditions.changing import changing, end, revive
from scenes.models import Entry, Fight
from scenes.models.conditions import CONDITIONS_TOOL, Ending, Lasts


def conditions_count_down(actor: Member, entries: Sequence[Entry]) -> None:
    """These entries' turns have come, in this order, even if they were down and so skipped."""
    campaign = actor.campaign
    if not entries or CONDITIONS_TOOL not in campaign.tools_used:
        return
    counting = Q(counts_turns_of__in=[entry.id for entry in entries])
    waiting = Q(counts_turns_of=None, lasts=Lasts.ROUNDS, ending="")
    if not campaign.conditions.filter(counting | waiting).exists():
        return
    with changing(campaign):
        if hidden := [entry.id for entry in entries if entry.hidden]:
            _let_go_of_open_ones(campaign, hidden)
        counted = campaign.conditions.filter(counting)
        counted.update(turns_left=F("turns_left") - 1)
        end(campaign, counted.filter(turns_left__lte=0), Ending.TURN)
        if visible := [entry.id for entry in entries if not entry.hidden]:
            campaign.conditions.filter(waiting).update(counts_turns_of=visible[-1])


def conditions_count_back(actor: Member, entries: Sequence[Entry]) -> None:
    """Back has taken those turns back, and with them whatever they ended."""
    campaign = actor.campaign
    if CONDITIONS_TOOL not in campaign.tools_used:
        return
    with changing(campaign):
        for entry in entries:
            counted = campaign.conditions.filter(counts_turns_of=entry.id)
            if counted.update(turns_left=F("turns_left") + 1):
                for condition in counted.filter(ending=Ending.TURN, turns_left=1):
                    revive(condition)


def conditions_hand_on(actor: Member, entry: Entry, heir: Entry | None) -> None:
    """An entry goes, or hides. What counted its turns ends where those would have been."""
    if CONDITIONS_TOOL not in actor.campaign.tools_used:
        return
    counted = actor.campaign.conditions.filter(counts_turns_of=entry.id)
    latest = (
        each for each in reversed(_reached(entry.fight)) if heir and each in (entry.id, heir.id)
    )
    if next(latest, None) == entry.id:  # The heir's next turn is then still part of this round.
        counted.filter(ending="").update(turns_left=F("turns_left") + 1)
    counted.update(counts_turns_of=heir.id if heir else None)


def conditions_end_with_fight(actor: Member) -> None:
    campaign = actor.campaign
    if CONDITIONS_TOOL in campaign.tools_used:
        with changing(campaign):
            timed = campaign.conditions.filter(lasts=Lasts.ROUNDS)
            end(campaign, timed, Ending.OVER)
            timed.update(counts_turns_of=None)


def turn_to_count(campaign: Campaign, *, is_open: bool) -> UUID | None:
    """Whose turn it is, to those who know of a new condition. None until one has begun for them."""
    if fight := Fight.objects.filter(campaign=campaign.id).first():
        turn, now = (fight.shown_turn, fight.shown_round) if is_open else (fight.turn, fight.round)
        return turn if turn in _reached(fight, since=now) else None
    return None


def _reached(fight: Fight, since: int = 1) -> list[UUID]:
    steps = (step for step in fight.steps if step["round"] >= since)
    return [UUID(str(each)) for step in steps for each in step["reached"]]


def _let_go_of_open_ones(campaign: Campaign, hidden: Sequence[UUID]) -> None:
    """Their NPC has come into sight since they were given."""
    rows = rows_of(in_force(campaign).filter(counts_turns_of__in=hidden))
    if seen := [row.id for row in rows if row.is_open]:
        campaign.conditions.filter(id__in=seen).update(counts_turns_of=None)
