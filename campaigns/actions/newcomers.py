from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.access.characters import get_character
from campaigns.access.places import needs_a_character, unplayed_characters
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.actions.notices import notices_review
from campaigns.actions.sheets import character_announce
from campaigns.models import Character, Member


def character_take(*, actor: Member, character_id: UUID) -> Character:
    """Take up a character whom nobody plays. Their earlier rolls stay their earlier player's."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        character = get_character(actor, character_id)
        if character.player_id == actor.id:
            return character
        if character.player:
            raise ValidationError(f"{character.player} already plays {character}.")
        if not unplayed_characters(actor).contains(character):
            raise ValidationError(f"{character} is not in the party.")
        if not (actor.is_gm or needs_a_character(actor)):
            raise ValidationError("You already have a character. A GM can hand you another.")
        character.player = actor
        character.save(update_fields=["player"])
        notices_review(actor.campaign)
        character_announce(character, public=True)
        return character
