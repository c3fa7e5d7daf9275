from io import BytesIO
from uuid import UUID

from django.core.exceptions import ValidationError
from django.core.files import File
from PIL import Image, ImageOps

from campaigns.access.characters import get_controlled_character
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.actions.sheets import character_announce
from campaigns.models import Character, Member, Portrait

MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 64
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
SIZE = (512, 512)
CONTENT_TYPE = "image/webp"


def portrait_set(*, actor: Member, character_id: UUID, picture: File[bytes]) -> Character:
    # Decoding is slow, and rolls should not wait behind it for the lock.
    image = portrait_encoded(picture)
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


def portrait_encoded(picture: File[bytes]) -> bytes:
    """A small upright square with nothing of the file but its pixels, so no place or camera."""
    too_many_pixels = _refusal(f"A portrait has at most {MOST_MEGAPIXELS} megapixels.")
    if picture.size > MOST_MEGABYTES * 2**20:
        raise _refusal(f"A portrait is at most {MOST_MEGABYTES} MB.")
    try:
        with Image.open(picture, formats=FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise too_many_pixels
            image.draft("RGB", SIZE)
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many_pixels from None
    except (OSError, SyntaxError, ValueError):
        raise _refusal("That is not a JPEG, PNG, WebP, GIF or AVIF, or it is damaged.") from None
    # Faces are usually above the middle.
    square = ImageOps.fit(upright, SIZE, centering=(0.5, 0.25))
    square.info.clear()
    encoded = BytesIO()
    square.save(encoded, "WEBP", quality=85)
    return encoded.getvalue()


def _refusal(message: str) -> ValidationError:
    return ValidationError({"picture": message})
