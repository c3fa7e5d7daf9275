"""What a preview says of the files that do not simply become pages."""

from dataclasses import dataclass
from enum import Enum

from campaigns import limits
from campaigns.pictures.terms import MOST_MEGABYTES

COPY = " (imported)"
MOST_NAMED = 20


class Remark(Enum):
    SAME = "Left out, as a page here has the same title and text"
    DIFFERENT = "Left out, as a page here has the same title but another text"
    COPIED = f"Brought in with “{COPY.strip()}” after the title, as a page here has that title"
    SUBJECT = "Left out, as they are characters or sessions of this campaign"
    TOO_LONG = f"Left out, as a page holds {limits.NOTE_LENGTH:,} characters. Split them first"
    TOO_LARGE = f"Left out, as a picture is at most {MOST_MEGABYTES} MB"
    UNREADABLE = "Left out, as they could not be read as pictures"
    UNUSED = "Left out, as no new page shows these pictures"
    OTHER = "Left out, as they are neither notes nor pictures of a kind that pages show"
    RETITLED = "Given the name of their folder too, as they have one title"
    SHORTENED = f"Given a shorter title, of {limits.NAME_LENGTH} characters"
    FEWER_TAGS = f"Given only their first {limits.TAGS} tags"
    MISSPELT = "Not in Unicode. If their letters are wrong, choose the zip again, with its alphabet"


@dataclass(frozen=True)
class Remarked:
    code: str
    message: str
    count: int
    files: list[str]  # The first few.

    @property
    def more(self) -> int:
        return self.count - len(self.files)

    @property
    def needs_a_look(self) -> bool:
        return self.code in ("different", "too_long", "too_large", "misspelt")
