"""Why a sheet changed, as the write that changes it says."""

from dataclasses import dataclass
from typing import Self
from uuid import UUID

from campaigns.models import Character

CHARACTER_CAUSE = "character"
UNDOING = "Undoing"


@dataclass(frozen=True)
class Cause:
    """Words alone, such as `From the stash`, are for everyone who reads the sheet.

    With a `kind`, they lead up to the name of its `subject`. A reader who may not know of that
    subject is told neither.
    """

    words: str = ""
    kind: str = ""
    subject: UUID | None = None

    @classmethod
    def of_character(cls, words: str, character: Character) -> Self:
        """Such as `Given by`, which the character's name follows."""
        return cls(words, CHARACTER_CAUSE, character.id)
