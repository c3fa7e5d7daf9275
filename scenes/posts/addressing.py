"""Finding members by name, as people type one after `/w` or `@`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.access.characters import party
from campaigns.access.members import current_members
from campaigns.models import Member
from campaigns.text import fold, listed

GM_NAMES = ("gm", "gms")
ARTICLES = ("the", "a", "an")
# A name can end at any of these, so `Ada` is found in `Ada's` and not in `Adam` or `Ada-Marie`.
PIECE = re.compile(r"[\w\u0300-\u036f]+(?:-[\w\u0300-\u036f]+)*|\S")
QUOTED = re.compile(rf"[\"“„«]([^\"“”«»\n]{{1,{limits.NAME_LENGTH}}})[\"”“»]")
# Code, dice and escapes are matched only to be passed over. An address has a word before its `@`.
AT_SIGN = re.compile(
    r"```.*?```|`[^`\n]*`|\[\[[^\[\]\n]*\]\]|\\.|(?<![^\W_])(?<!/)(?P<at>@)(?=[^\s@])", re.DOTALL
)
MOST_MENTIONS = limits.MEMBERS


@dataclass(frozen=True)
class Meaning:
    """Whom a name stands for: one member, or all the GMs."""

    members: frozenset[UUID]
    label: str
    is_gms: bool = False


@dataclass(frozen=True)
class Found:
    """A name in a text. With several meanings it is ambiguous."""

    end: int
    meanings: tuple[Meaning, ...]


@dataclass(frozen=True)
class Mentions:
    members: list[UUID]
    typed: list[str]


class Roster:
    """The names that a campaign's members answer to. Nothing is read until one is looked for."""

    def __init__(self, viewer: Member) -> None:
        self.viewer = viewer

    def find(self, text: str, start: int = 0) -> Found | None:
        """The longest name that begins there, or the one in quotes."""
        if quoted := QUOTED.match(text, start):
            meanings = self._names.get(_key(quoted[1]))
            return Found(quoted.end(), meanings) if meanings else None
        found = None
        line = text[start : start + 2 * limits.NAME_LENGTH].partition("\n")[0]
        for piece in PIECE.finditer(line):
            key = _key(line[: piece.end()])
            if meanings := self._names.get(key):
                found = Found(start + piece.end(), meanings)
            if key not in self._beginnings:
                break
        return found

    @cached_property
    def _names(self) -> dict[str, tuple[Meaning, ...]]:
        members = list(current_members(self.viewer).only("campaign", "name", "role"))
        people = {each.id: Meaning(frozenset([each.id]), each.name) for each in members}
        played = party(self.viewer).filter(player__in=people).values_list("name", "player")
        whole = [(each.name, people[each.id]) for each in members]
        whole += [(name, people[player]) for name, player in played]
        gms = Meaning(frozenset(each.id for each in members if each.is_gm), "the GMs", is_gms=True)
        # A player cannot catch what is meant for the GMs by calling themselves GM.
        return _by_key(_first_names(whole)) | _by_key(whole) | dict.fromkeys(GM_NAMES, (gms,))

    @cached_property
    def _beginnings(self) -> set[str]:
        """They end a search early, so that a text full of `@` is still read quickly."""
        return {name[: piece.end()] for name in self._names for piece in PIECE.finditer(name)}


def read_listeners(text: str, roster: Roster) -> tuple[frozenset[UUID], str]:
    """Take `Ada, Bo` off the front of a whisper. The GMs read every one, so `gm` adds nobody."""
    text = text.lstrip()
    if not text:
        raise ValidationError({"text": "Say whom to whisper to, as in “/w gm Is he lying?”"})
    found = _name_at(text, 0, roster)
    if found is None:
        problem = f"Nobody here is called “{_first_word(text)}”, so nothing was sent."
        raise ValidationError({"text": f"{problem} Use a member’s name, a character’s, or gm."})
    listeners: set[UUID] = set()
    start = 0
    while True:
        meaning = _only_meaning(text[start : found.end], found)
        listeners |= set() if meaning.is_gms else meaning.members
        rest = text[found.end :]
        comma = re.match(r" *, *", rest)
        start = found.end + (comma.end() if comma else 0)
        if not (comma and (another := _name_at(text, start, roster))):
            return frozenset(listeners), re.sub(r"^ *[,:]", "", rest).strip()
        found = another


def mentions_in(text: str, roster: Roster) -> Mentions:
    """An `@` before no member's name, or before one that several answer to, is only text."""
    members: set[UUID] = set()
    typed: set[str] = set()
    for sign in AT_SIGN.finditer(text) if "@" in text else ():
        found = roster.find(text, sign.end()) if sign["at"] else None
        if found and len(found.meanings) == 1:
            members |= found.meanings[0].members
            typed.add(text[sign.start() : found.end])
    return Mentions(sorted(members), sorted(typed)[:MOST_MENTIONS])


def _name_at(text: str, start: int, roster: Roster) -> Found | None:
    """A listener's name stands by itself: in `/w Ada, Bo's lying`, Bo is none."""
    found = roster.find(text, start + text.startswith("@", start))
    return found if found and re.match(r"[\s,:]|$", text[found.end : found.end + 1]) else None


def _only_meaning(typed: str, found: Found) -> Meaning:
    if len(found.meanings) > 1:
        names = listed(each.label for each in found.meanings)
        problem = f"“{typed}” could be any of: {names}. Nothing was sent."
        raise ValidationError(
            {"text": f"{problem} Type more of the name, or choose from the list."}
        )
    return found.meanings[0]


def _first_word(text: str) -> str:
    quoted = QUOTED.match(text)
    return quoted[1] if quoted else text.split(maxsplit=1)[0][: limits.NAME_LENGTH].rstrip(",:")


def _first_names(names: Iterable[tuple[str, Meaning]]) -> Iterator[tuple[str, Meaning]]:
    """`Ada` for Ada Byron, and `Widow` for The Widow."""
    for name, meaning in names:
        words = [word for word in name.split() if fold(word) not in ARTICLES]
        if words:
            yield words[0].strip('"“”,'), meaning


def _by_key(names: Iterable[tuple[str, Meaning]]) -> dict[str, tuple[Meaning, ...]]:
    meanings: dict[str, dict[Meaning, None]] = defaultdict(dict)
    for name, meaning in names:
        meanings[_key(name)][meaning] = None
    return {key: tuple(each) for key, each in meanings.items()}


def _key(name: str) -> str:
    return " ".join(fold(name).split())
