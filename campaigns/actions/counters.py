"""The numbers that a campaign has every character count, such as health."""

from uuid import UUID

from campaigns.access.characters import get_controlled_character
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.actions.sheets import COUNTER_SIZE, SheetEdit, sheet_save
from campaigns.models import Character, Member


def counter_adjust(*, actor: Member, character_id: UUID, key: str, amount: int) -> Character:
    with locked(actor, PLAYERS_AND_GMS) as actor:
        character = get_controlled_character(actor, character_id)
        counter_shift(actor, character, key, amount)
        return character


def counter_shift(
    actor: Member, character: Character, key: str, amount: int, *, stop_at_bound: bool = False
) -> None:
    """Add a signed amount and log it. The caller holds the lock and has checked permission."""
    # One write can reach a character by several rolls, each with a copy of its own.
    character.refresh_from_db()
    character.campaign = actor.campaign
    total = character.counters.get(key, 0) + amount
    if stop_at_bound:
        total = max(-COUNTER_SIZE, min(total, COUNTER_SIZE))
    sheet_save(actor, character, SheetEdit(counters={key: total}))
