"""How every change to a fight is stored and told. The caller holds the campaign's lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.access.health import is_down
from campaigns.actions.events import event_for, event_store_once
from campaigns.models import Campaign, Character, Member
from scenes.access.fights import OF_A_CHARACTER
from scenes.actions.lines import line_withdraw, line_write
from scenes.fights.notices import tell_of_turn, waiting_in
from scenes.fights.order import Order
from scenes.models import Entry, Fight

FIGHT_EVENT, TURN_EVENT = "fight", "turn"
ROUND, HIDDEN_ROUND = "Round {}", "Round {} opens with a hidden turn."
# Next has to be quick, and needs no more of a character than the panel does.
UNREAD = [
    f"character__{field.name}"
    for field in Character._meta.concrete_fields
    if field.attname not in OF_A_CHARACTER and field.name not in ("campaign", "introduced")
]


class Picture(NamedTuple):
    """What one audience sees of a fight. They are told of a change only if this differs."""

    round: int
    turn: UUID | None
    entries: list[tuple[UUID, int | None, bool]]

    def event_since(self, earlier: "Picture") -> str:
        if self.entries != earlier.entries:
            return FIGHT_EVENT
        return TURN_EVENT if self != earlier else ""


def order_of(campaign: Campaign, *, with_sheets: bool = False) -> Order:
    """A 404 without a fight."""
    fight = get_object_or_404(Fight, campaign=campaign.id)
    entries = list(_entries_in_order(with_sheets=with_sheets).filter(fight=fight))
    for entry in entries:
        entry.fight, entry.character.campaign = fight, campaign

    def is_out(entry: Entry) -> bool:
        return bool(entry.character.retired_at) or is_down(campaign, entry.character)

    return Order(fight, entries, is_out)


def entry_in(order: Order, entry_id: UUID) -> Entry:
    if entry := order.find(entry_id):
        return entry
    raise Http404


def entry_named(actor: Member, order: Order, field: str, entry_id: UUID) -> Entry:
    """One that a field names. To a player, a hidden one is as unknown as a made-up id."""
    entry = order.find(entry_id)
    if entry is None or (entry.hidden and not actor.is_gm):
        raise ValidationError({field: "They are not in the fight any more."})
    return entry


@contextmanager
def changing(actor: Member, *, with_sheets: bool = False) -> Iterator[Order]:
    """Store what the body does to the order and the turn, and tell those who can see it."""
    order = order_of(actor.campaign, with_sheets=with_sheets)
    true_before, shown_before = _pictures(order)
    waiting_before = waiting_in(order)
    yield order
    order.settle()
    true, shown = _pictures(order)
    order.fight.save(update_fields=["round", "turn", "shown_round", "shown_turn", "steps"])
    if true.entries != true_before.entries:
        for position, entry in enumerate(order.entries):
            entry.position = position
        Entry.objects.bulk_update(order.entries, ["position", "initiative"])

    for_all, for_gms = shown.event_since(shown_before), true.event_since(true_before)
    if for_all:
        fight_announce(actor.campaign, for_all)
    if for_gms and for_all not in (for_gms, FIGHT_EVENT):
        fight_announce(actor.campaign, for_gms, public=False)

    tell_of_turn(actor, order, waiting_before)
    _mark_rounds(actor, order.fight, ROUND, shown_before.round, shown.round)
    if true.round < true_before.round or true.round > shown.round:
        _mark_rounds(actor, order.fight, HIDDEN_ROUND, true_before.round, true.round)


def fight_announce(campaign: Campaign, kind: str = FIGHT_EVENT, *, public: bool = True) -> None:
    event_store_once(event_for(campaign, kind, public=public))


@cache  # Composing it would be a third of the reading.
def _entries_in_order(*, with_sheets: bool) -> QuerySet[Entry]:
    entries = Entry.objects.select_related("character").order_by("position")
    return entries if with_sheets else entries.defer(*UNREAD)


def _pictures(order: Order) -> tuple[Picture, Picture]:
    """As the GMs see it, and as everyone else does."""
    fight = order.fight
    entries = [(each.id, each.initiative, each.hidden) for each in order.entries]
    visible = [(each.id, each.initiative, each.hidden) for each in order.visible]
    return (
        Picture(fight.round, fight.turn, entries),
        Picture(fight.shown_round, fight.shown_turn, visible),
    )


def _mark_rounds(actor: Member, fight: Fight, wording: str, before: int, now: int) -> None:
    """The log gets a line for a round that begins, and loses those of rounds taken back."""
    if now > before:
        is_open = wording == ROUND
        line_write(actor, wording.format(now), secret=not is_open, heading=is_open)
    elif now < before:
        texts = [wording.format(number) for number in range(now + 1, before + 1)]
        for line in actor.campaign.lines.filter(created_at__gte=fight.started_at, text__in=texts):
            line_withdraw(actor, line)
