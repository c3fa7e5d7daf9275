"""Who speaks in a drawn page, which often leaves the name out or runs it into the words."""

import re
from collections.abc import Iterable
from html import unescape

from bridges.logs.formats.roll20.pieces import matches_in
from bridges.logs.formats.roll20.speakers import NARRATOR, Speaker, speaker_named
from scenes.models import Voice

BY = re.compile(rb"""=["']by["']>([^<]{0,400})<""")
WHISPERED = re.compile(r"\((To|From) (.*)\)")
MOST_NAMES = 20_000
MOST_WORDS = 12  # In a name.

# Every "(To Name):" is from the same account, so a GM can match this to its owner.
SAVER = Speaker("Whoever saved the log", Voice.SELF)
UNKNOWN = Speaker("Someone", Voice.CHARACTER)


class Cast:
    def __init__(self, chunks: Iterable[bytes]) -> None:
        """Reads the whole page for names first, as an emote may be a character's first words."""
        self._latest = UNKNOWN
        self._named: dict[str, Speaker] = {}
        headings: dict[bytes, None] = {}
        for heading in matches_in(chunks, BY):
            if len(headings) < MOST_NAMES:
                headings[heading] = None
        for heading in headings:
            name = _name_in(_decoded(heading))
            speaker = speaker_named(party[2] if (party := WHISPERED.fullmatch(name)) else name)
            self._named.setdefault(speaker.name, speaker)

    def speaker_of(self, by: str | None) -> tuple[Speaker, str | None]:
        """Also a whisper's listener, which is empty where the page does not name one."""
        if by is None:
            return self._latest, None
        name = _name_in(by)
        party = WHISPERED.fullmatch(name)
        if party and party[1] == "To":
            return SAVER, party[2]
        self._latest = speaker_named(party[2] if party else name)
        return self._latest, "" if party else None

    def pass_over(self, html: bytes) -> None:
        """A message that cannot be read still names the speaker of those that continue it."""
        if heading := BY.search(html):
            self.speaker_of(_decoded(heading[1]))

    def split_emote(self, text: str) -> tuple[Speaker, str]:
        """The longest known name that it begins with, and the rest. Without one it is narration."""
        words = text.split(" ", MOST_WORDS)
        for count in range(len(words) - 1, 0, -1):
            if speaker := self._named.get(" ".join(words[:count])):
                return speaker, " ".join(words[count:]).removeprefix("(GM) ")
        return NARRATOR, text


def _decoded(heading: bytes) -> str:
    return unescape(heading.decode(errors="replace"))


def _name_in(by: str) -> str:
    return " ".join(by.split()).removesuffix(":")
