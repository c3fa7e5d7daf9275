"""Finding members by name, as people type one after `/w` or `@`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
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
AT_SIGN = re.compile(r"(?<![\w/@])@(?=[^\s@])")  # A mail address has a word before it.
COMMA = re.compile(r" *, *")
LONGEST_TYPED = 2 * limits.NAME_LENGTH
LONGEST_MENTION = LONGEST_TYPED + 1
MOST_MENTIONS = limits.MEMBERS


@dataclass(frozen=True)
class Meaning:
    """Whom a name stands for: one member, or all the GMs."""

    members: frozenset[UUID]
    label: str
    is_gms: bool = False


Named = tuple[str, Meaning]


@dataclass(frozen=True)
class Found:
    """A name in a text. With several meanings it is ambiguous."""

    end: int
    meanings: tuple[Meaning, ...]


class Mentions(NamedTuple):
    members: list[UUID]
    typed: list[str]


class Roster:
    """The names that a campaign's members answer to. Nothing is read until one is looked for."""

    def __init__(self, viewer: Member) -> None:
        self.viewer = viewer

    def find(self, text: str, start: int = 0) -> Found | None:
        """The longest name that begins there, or the one in quotes."""
        if quoted := QUOTED.match(text, start):
            meanings = self._meanings_of(quoted[1])
            return Found(quoted.end(), meanings) if meanings else None
        found = None
        line = text[start : start + LONGEST_TYPED].partition("\n")[0]
        for piece in PIECE.finditer(line):
            typed = line[: piece.end()]
            if meanings := self._meanings_of(typed):
                found = Found(start + piece.end(), meanings)
            if _key(typed) not in self._beginnings:
                break
        return found

    def _meanings_of(self, typed: str) -> tuple[Meaning, ...]:
        """Accents count only where they tell two people apart."""
        named = self._names.get(_key(typed), [])
        exact = [each for each in named if each[0].casefold() == typed.casefold()]
        return tuple(dict.fromkeys(meaning for _, meaning in exact or named))

    @cached_property
    def _names(self) -> dict[str, list[Named]]:
        members = list(current_members(self.viewer).only("campaign", "name", "role"))
        people = {each.id: Meaning(frozenset([each.id]), each.name) for each in members}
        played = party(self.viewer).filter(player__in=people).values_list("name", "player")
        whole = [(each.name, people[each.id]) for each in members]
        whole += [(name, people[player]) for name, player in played]
        gms = Meaning(frozenset(each.id for each in members if each.is_gm), "the GMs", is_gms=True)
        # A player cannot catch what is meant for the GMs by calling themselves GM.
        return _by_key(_first_names(whole)) | _by_key(whole) | _by_key((n, gms) for n in GM_NAMES)

    @cached_property
    def _beginnings(self) -> set[str]:
        """They end a search early, so that a text full of `@` is still read quickly."""
        return {name[: piece.end()] for name in self._names for piece in PIECE.finditer(name)}


def read_listeners(text: str, roster: Roster) -> tuple[frozenset[UUID], str]:
    """Take `Ada` or `Ada, Bo:` off the front of a whisper. `gm` alone gives nobody."""
    text = text.lstrip()
    if not text:
        raise ValidationError({"text": "Say whom to whisper to, as in “/w gm Is he lying?”"})
    meanings, start, end = [], 0, 0
    while found := _name_at(text, start, roster):
        meanings.append(_only_meaning(text[start : found.end], found))
        end = found.end
        if not (comma := COMMA.match(text, end)):
            break
        start = comma.end()
    if not meanings:
        problem = f"Nobody here is called “{_first_word(text)}”, so nothing was sent."
        raise ValidationError({"text": f"{problem} Use a member’s name, a character’s, or gm."})
    names, rest = text[:end], text[end:]
    # In `/w Ada, Bo is lying`, Bo may be the last person who should hear.
    if len(meanings) > 1 and ", " in names and not rest.startswith(":"):
        problem = "Put a colon after the last listener, as in “/w Ada, Bo: …” or “/w Ada: Bo …”."
        raise ValidationError({"text": f"{problem} Nothing was sent."})
    listeners = frozenset(member for each in meanings for member in each.members)
    is_for_gms = all(each.is_gms for each in meanings)
    return frozenset() if is_for_gms else listeners, re.sub("^[,:]", "", rest).strip()


def mentions_in(prose: Iterable[str], roster: Roster) -> Mentions:
    """An `@` before no member's name, or before one that several answer to, is only text."""
    members: set[UUID] = set()
    typed: set[str] = set()
    for run in prose:
        for sign in AT_SIGN.finditer(run):
            found = roster.find(run, sign.end())
            if found and len(found.meanings) == 1:
                members |= found.meanings[0].members
                typed.add(run[sign.start() : found.end])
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


def _first_names(names: Iterable[Named]) -> Iterator[Named]:
    """`Ada` for Ada Byron, and `Widow` for The Widow."""
    for name, meaning in names:
        words = [word for word in name.split() if fold(word) not in ARTICLES]
        if words:
            yield words[0].strip('"“”,'), meaning


def _by_key(names: Iterable[Named]) -> dict[str, list[Named]]:
    by_key = defaultdict(list)
    for name, meaning in names:
        by_key[_key(name)].append((name, meaning))
    return dict(by_key)


def _key(name: str) -> str:
    return " ".join(fold(name).split())
