"""The saved tests that a character is known for."""

from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.access.characters import get_controlled_character
from campaigns.access.saved_tests import get_saved_test
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.actions.sheets import character_announce
from campaigns.models import Character, Member, SavedTest, Signature


def signature_set(
    *, actor: Member, character_id: UUID, saved_test_id: UUID, marked: bool = True
) -> SavedTest:
    """Put a saved test on a character's sheet, or take it off."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        character = get_controlled_character(actor, character_id)
        test = get_saved_test(actor, saved_test_id)
        stored = character.signatures.filter(saved_test=test)
        if marked == stored.exists():
            return test
        if not marked:
            stored.delete()
        elif character.signatures.count() < limits.SIGNATURES:
            character.signatures.create(saved_test=test)
        else:
            plural = f"{actor.campaign.rules.saved_test_name}s"
            raise ValidationError(f"A sheet lists at most {limits.SIGNATURES} signature {plural}.")
        character_announce(character, public=False)  # Only their own roll form changes.
        return test


def signatures_copy(original: Character, copy: Character) -> None:
    """The caller holds the lock."""
    tests = original.signatures.values_list("saved_test", flat=True)
    Signature.objects.bulk_create(Signature(character=copy, saved_test_id=each) for each in tests)
