"""The numbers that a campaign has every character count, such as health."""

from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.access.characters import get_controlled_character
from campaigns.actions.checks import clean_number
from campaigns.actions.lists import health_counter
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.actions.sheets import SheetEdit, SheetUndoing, counter_in, sheet_save
from campaigns.models import Character, Member
from campaigns.sheets.causes import Cause
from campaigns.sheets.counters import COUNTER_SIZE


def counter_adjust(*, actor: Member, character_id: UUID, key: str, amount: int) -> Character:
    with locked(actor, PLAYERS_AND_GMS) as actor:
        character = get_controlled_character(actor, character_id)
        counter_shift(actor, character, key, amount)
        return character


def counter_shift(
    actor: Member,
    character: Character,
    key: str,
    amount: int,
    *,
    stop_at_bound: bool = False,
    cause: Cause | None = None,
) -> int:
    """Add a signed amount and log it. The caller holds the lock and has checked permission.

    It gives how far the counter moved, which is less where its maximum or 0 stopped it.
    `stop_at_bound` is for undoing, which stops at a counter's largest number and never refuses.
    """
    # One write can reach a character by several rolls, each with a copy of its own.
    character.refresh_from_db()
    character.campaign = actor.campaign
    counter = counter_in(actor.campaign, key)
    before = counter.value(character)
    total = counter.bounded(character, before + amount)
    if stop_at_bound:
        total = max(-COUNTER_SIZE, min(total, COUNTER_SIZE))
    edit = SheetUndoing if stop_at_bound else SheetEdit
    sheet_save(actor, character, edit(counters={key: total}), cause=cause)
    return total - before


def health_maximum_set(*, actor: Member, character_id: UUID, most: int | None) -> Character:
    """A GM's first call gives a campaign its health counter, if it has none."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        character = get_controlled_character(actor, character_id)
        if not (actor.is_gm or actor.campaign.health):
            raise ValidationError("This campaign does not count health. A GM can add it.")
        key = health_counter(actor.campaign).key
        sheet_save(actor, character, SheetEdit(maximums={key: most}))
        return character


def health_set(actor: Member, character: Character, most: int) -> None:
    """Give someone full health. A campaign without such a counter gets one.

    The caller holds the lock and has checked for a GM.
    """
    most = clean_number("health", most, 1, COUNTER_SIZE)
    character.campaign, key = actor.campaign, health_counter(actor.campaign).key
    sheet_save(actor, character, SheetEdit(counters={key: most}, maximums={key: most}))
