"""Whom a post speaks as, and to whom. The caller holds the campaign's lock."""

from collections.abc import Collection
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.access.characters import controls
from campaigns.access.members import current_members
from campaigns.actions.sheets import character_announce
from campaigns.models import Character, Member
from rolls.pipeline.checking import character_among, characters_by_id
from scenes.models import Post, Voice
from scenes.models.posts import NARRATOR


def seat_listeners(actor: Member, post: Post, to: Collection[UUID] | None) -> None:
    listeners = list(current_members(actor).filter(id__in=to)) if to else []
    if len(listeners) < len(to or ()):
        problem = "Someone you are whispering to is not in this campaign, so nothing was sent."
        raise ValidationError({"to": problem})
    post.is_whisper, post.listeners = to is not None, listeners
    post.to = sorted(each.id for each in listeners)


def seat_speaker(
    actor: Member, post: Post, character_id: UUID | None, *, narrator: bool, introduce: bool
) -> None:
    """A whisper gives an NPC's name to its listeners alone, so it introduces nobody."""
    if narrator and character_id:
        raise ValidationError({"character": "Speak as a character or as the narrator, not both."})
    if narrator and not actor.is_gm:
        raise PermissionDenied("Only a GM can narrate.")
    if character_id:
        character = character_among(characters_by_id(actor, [character_id]), character_id)
        if not controls(actor, character):
            raise PermissionDenied(f"You do not play {character}.")
        if not (character.is_known or post.is_whisper):
            _introduce(character, agreed=introduce)
        post.voice, post.character, post.speaker = Voice.CHARACTER, character, character.name
    elif narrator:
        post.voice, post.character, post.speaker = Voice.NARRATOR, None, NARRATOR
    else:
        post.voice, post.character, post.speaker = Voice.SELF, None, ""


def _introduce(npc: Character, *, agreed: bool) -> None:
    """An extra gives its name away too, but is known only while players see it in the fight."""
    if not agreed:
        problem = f"The players do not know of {npc} yet. Posting this will introduce them."
        raise ValidationError({"introduce": ValidationError(problem, code="introduces")})
    if not npc.is_extra:
        npc.introduced = True
        npc.save(update_fields=["introduced"])
        character_announce(npc, public=True)
