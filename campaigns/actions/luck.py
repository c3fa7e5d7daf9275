from collections.abc import Iterable
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import F

from campaigns.access.characters import get_character
from campaigns.actions.events import event_for, event_store_once
from campaigns.actions.locking import GMS, locked
from campaigns.models import Campaign, Character, Event, Member
from campaigns.sheets.causes import Cause
from campaigns.sheets.journal import Difference, journal_line

MOST_LUCK = 99


def luck_grant(*, actor: Member, character_id: UUID) -> Character:
    """Give one point, which may go past the character's usual number until the next refill."""
    with locked(actor, GMS) as actor:
        character = get_character(actor, character_id)
        name = actor.campaign.rules.luck_name
        if character.is_npc or not actor.campaign.uses_luck:
            raise ValidationError(f"{character} does not use {name}.")
        if character.luck >= MOST_LUCK:
            raise ValidationError(f"A character holds at most {MOST_LUCK} {name} points.")
        luck_set(actor, character, character.luck + 1, f"{name} granted")
        return character


def luck_refill(actor: Member) -> None:
    """The caller holds the lock, and saves the campaign."""
    campaign = actor.campaign
    campaign.luck_refilled_at = campaign.clock
    spent = campaign.characters.filter(is_npc=False).exclude(luck=F("luck_max"))
    if spent:
        _announce(campaign, spent)  # At once, and not one more player at a time.
    for character in spent:
        luck_set(actor, character, character.luck_max, f"{campaign.rules.luck_name} refilled")


def luck_set(
    actor: Member, character: Character, points: int, label: str, *, cause: Cause | None = None
) -> None:
    """The caller holds the lock and has checked permission."""
    campaign = actor.campaign
    difference = Difference(label, str(character.luck), str(points), is_luck=True)
    journal_line(actor, character, difference, cause).save(force_insert=True)
    character.luck = points
    character.save(update_fields=["luck"])
    _announce(campaign, [character])


def _announce(campaign: Campaign, characters: Iterable[Character]) -> None:
    players = (character.player_id for character in characters)
    event_store_once(event_for(campaign, Event.Kind.PARTY, public=False, members=players))
