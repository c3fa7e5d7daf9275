"""Starting and ending a fight, and changing who is in it."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.template.defaultfilters import pluralize

from campaigns.actions.extras import extra_dismiss
from campaigns.actions.locking import GMS, locked
from campaigns.actions.notices import notices_clear
from campaigns.actions.tools import tool_use
from campaigns.models import Member
from scenes.actions.condition_turns import (
    conditions_count_back,
    conditions_count_down,
    conditions_end_with_fight,
    conditions_hand_on,
)
from scenes.actions.lines import line_write
from scenes.fights.changing import ROUND, changing, entry_in, entry_named, fight_announce, order_of
from scenes.fights.initiative import roll_for, veil_roll
from scenes.fights.joining import Newcomer, admit, clean_initiative, show
from scenes.fights.order import Order
from scenes.models.fights import FIGHTS_TOOL, Entry, Fight


def fight_start(*, actor: Member, entries: Sequence[Newcomer], roll: bool = False) -> Fight:
    """With `roll`, initiative is rolled for those who come without a number."""
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        if Fight.objects.filter(campaign=campaign).exists():
            raise ValidationError("A fight is going on already. End it first.", code="conflict")
        _require_some(entries)
        tool_use(campaign, FIGHTS_TOOL)
        Fight.objects.create(campaign=campaign, started_at=campaign.clock)
        line_write(actor, "A fight begins", heading=True, before_rolls=True)
        fight_announce(campaign)
        with changing(actor) as order:
            _take_places(actor, order, admit(actor, order, entries), roll=roll)
            line_write(actor, ROUND.format(1), heading=True)
        return order.fight


def fight_end(*, actor: Member, fight_id: UUID | None = None) -> None:
    """With a `fight_id`, an old page cannot end a fight that it never showed."""
    with locked(actor, GMS) as actor:
        order = order_of(actor.campaign, with_sheets=True)
        if fight_id not in (None, order.fight.id):
            raise ValidationError("That fight is over, and this is another.", code="stale")
        conditions_end_with_fight(actor)
        rounds = order.fight.shown_round
        notices_clear(order.fight.id)
        order.fight.entries.all().delete()
        order.fight.delete()
        extra_dismiss(actor, *(entry.character for entry in order.entries))
        line_write(actor, f"The fight ends after {rounds} round{pluralize(rounds)}", heading=True)
        fight_announce(actor.campaign)


def entries_add(*, actor: Member, entries: Sequence[Newcomer], roll: bool = False) -> list[Entry]:
    with locked(actor, GMS) as actor, changing(actor) as order:
        _require_some(entries)
        added = admit(actor, order, entries)
        _tell_of_arrival(actor, added)
        _take_places(actor, order, added, roll=roll)
        return added


def entry_remove(*, actor: Member, entry_id: UUID) -> None:
    """If it has the turn, that passes on."""
    with locked(actor, GMS) as actor, changing(actor) as order:
        entry = entry_in(order, entry_id)
        conditions_count_down(actor, order.pass_on(entry))
        conditions_hand_on(actor, entry, order.heir_of(entry))
        order.remove(entry)
        line_write(actor, f"{entry} leaves the fight.", secret=entry.hidden, before_rolls=True)
        entry.delete()
        extra_dismiss(actor, entry.character)


def entry_update(*, actor: Member, entry_id: UUID, changes: Mapping[str, Any]) -> None:
    """Change any of `initiative`, `hidden`, and the entry that it is `before` (None is last)."""
    with locked(actor, GMS) as actor, changing(actor) as order:
        entry = entry_in(order, entry_id)
        if "initiative" in changes:
            _number(order, entry, clean_initiative(changes["initiative"]))
        if "before" in changes:
            other = changes["before"] and entry_named(actor, order, "before", changes["before"])
            order.move(entry, before=other)
        if changes.get("hidden", entry.hidden) != entry.hidden:
            _hide_or_reveal(actor, order, entry)


def entries_number(*, actor: Member, numbers: Mapping[UUID, int | None]) -> None:
    """Give entries their initiative, and place them by it. Errors are keyed by their ids.

    A fight that had no numbers, and whose round has just begun, starts that round from the top.
    """
    with locked(actor, GMS) as actor, changing(actor) as order:
        had_none = all(each.initiative is None for each in order.entries)
        for entry_id, number in numbers.items():
            _number(order, entry_in(order, entry_id), clean_initiative(number, str(entry_id)))
        if had_none and numbers:
            _begin_again(actor, order)


def initiative_roll(*, actor: Member) -> None:
    """Roll for everyone. A round that has just begun starts from the new top."""
    with locked(actor, GMS) as actor, changing(actor, with_sheets=True) as order:
        roll_for(actor, order, order.entries)
        order.sort()
        _begin_again(actor, order)


def _require_some(entries: Sequence[Newcomer]) -> None:
    if not entries:
        raise ValidationError({"entries": "Choose somebody to fight."})


def _take_places(actor: Member, order: Order, added: Sequence[Entry], *, roll: bool) -> None:
    if roll:
        roll_for(actor, order, [each for each in added if each.initiative is None])
    if order.current is None:
        conditions_count_down(actor, order.begin())


def _number(order: Order, entry: Entry, number: int | None) -> None:
    if entry.initiative != number:
        entry.initiative = number
        order.place(entry)


def _hide_or_reveal(actor: Member, order: Order, entry: Entry) -> None:
    """Players see it leave the fight or join it, and lose or gain its initiative roll."""
    entry.hidden = not entry.hidden
    show(order, entry)
    entry.save(update_fields=["hidden", "awaits_number"])
    veil_roll(actor, entry)
    if entry.hidden:
        conditions_hand_on(actor, entry, order.heir_of(entry))
    else:
        _tell_of_arrival(actor, [entry])


def _begin_again(actor: Member, order: Order) -> None:
    if order.has_just_begun:
        conditions_count_back(actor, order.forget_round())
        conditions_count_down(actor, order.begin())


def _tell_of_arrival(actor: Member, entries: Sequence[Entry]) -> None:
    for hidden in False, True:
        if names := [str(each) for each in entries if each.hidden == hidden]:
            text = f"{', '.join(names)} join{pluralize(names, 's,')} the fight."
            line_write(actor, text, secret=hidden, before_rolls=True)
