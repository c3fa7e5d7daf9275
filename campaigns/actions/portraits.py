from uuid import UUID

from django.core.files import File

from campaigns.access.characters import get_controlled_character
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.actions.sheets import character_announce
from campaigns.models import Character, Member, Portrait
from campaigns.pictures import terms
from campaigns.pictures.uploads import picture_encoded

MOST_MEGABYTES, MOST_MEGAPIXELS = terms.MOST_MEGABYTES, terms.MOST_MEGAPIXELS
FORMATS, CONTENT_TYPE = terms.FORMATS, terms.CONTENT_TYPE
SIZE = (512, 512)
FRAME = terms.Frame(SIZE, focus=(0.5, 0.25))  # Faces are usually above the middle.


def portrait_set(*, actor: Member, character_id: UUID, picture: File[bytes]) -> Character:
    return portrait_store(actor=actor, character_id=character_id, image=portrait_encoded(picture))


def portrait_encoded(picture: File[bytes]) -> bytes:
    """The slow half of `portrait_set`, which belongs before any transaction."""
    return picture_encoded(picture, FRAME, called="A portrait")


def portrait_store(*, actor: Member, character_id: UUID, image: bytes) -> Character:
    """`image` is what `portrait_encoded` gave."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        character = get_controlled_character(actor, character_id)
        Portrait.objects.update_or_create(character=character, defaults={"image": image})
        character.portrait_at = actor.campaign.clock
        character.save(update_fields=["portrait_at"])
        character_announce(character, public=not character.is_npc)
        return character


def portrait_remove(*, actor: Member, character_id: UUID) -> Character:
    with locked(actor, PLAYERS_AND_GMS) as actor:
        character = get_controlled_character(actor, character_id)
        Portrait.objects.filter(character=character).delete()
        character.portrait_at = None
        character.save(update_fields=["portrait_at"])
        character_announce(character, public=not character.is_npc)
        return character
