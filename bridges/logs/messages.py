"""What a reader finds in a file, whichever tool wrote it."""

from dataclasses import dataclass
from datetime import datetime

from scenes.models import Voice
from scenes.posts.told import ToldRoll

DAMAGED = "It is damaged or cut short."
NOT_UTF_8 = "It is not UTF-8. If an editor saved the file, choose the original."


@dataclass(frozen=True, slots=True)
class Message:
    id: str  # The other tool's. A later message with the same one replaces it.
    at: datetime
    speaker: str  # Narration has none.
    text: str  # Plain. An inline roll stands in it as its total.
    is_private: bool
    voice: Voice = Voice.CHARACTER
    is_emote: bool = False  # Then the text follows on from the speaker's name.
    rolls: tuple[ToldRoll, ...] = ()


@dataclass(frozen=True, slots=True)
class Deletion:
    id: str


@dataclass(frozen=True, slots=True)
class Unreadable:
    where: str  # Such as `Line 12`, or `Message -NrRJeFc`.
    why: str
    id: str = ""  # If it is known, an earlier version of the message no longer stands.

    def __str__(self) -> str:
        return f"{self.where}: {self.why}"


Found = Message | Deletion | Unreadable
