"""Whom a preview offers for each speaker, under names that tell namesakes apart."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bridges.logs.storing.matches import Match, matchable_characters, matchable_members
from campaigns.models import Campaign
from campaigns.names import NAMING_FIELDS, distinct_names
from campaigns.text import fold


@dataclass(frozen=True)
class Candidate:
    id: str
    label: str
    group: str
    match: Match


class Candidates(list[Candidate]):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__([*_characters(campaign), *_members(campaign)])
        self._by_key = {_key(words): each for each in self for words in (each.label, each.id)}

    def called(self, words: str) -> Candidate | None:
        """By the id that a list sends, or by the name that was typed."""
        return self._by_key.get(_key(words)) or self._by_key.get(_key(f"{words} (member)"))

    def matched_by(self, match: Match) -> Candidate | None:
        return self._by_key.get(str(match.character or match.member))


def _characters(campaign: Campaign) -> Iterator[Candidate]:
    characters = matchable_characters(campaign).only(*NAMING_FIELDS).order_by("is_npc", "name")
    names = distinct_names(characters)
    for each in characters:
        group = "NPCs" if each.is_npc else "Characters"
        yield Candidate(str(each.id), names[each.id], group, Match(character=each.id))


def _members(campaign: Campaign) -> Iterator[Candidate]:
    seen: Counter[str] = Counter()
    for each in matchable_members(campaign).order_by("name", "joined_at"):
        kind = "former member" if each.left_at else "member"
        seen[key := _key(f"{each.name} {kind}")] += 1
        label = f"{each.name} ({kind}{f' {seen[key]}' if seen[key] > 1 else ''})"
        yield Candidate(str(each.id), label, "Members", Match(member=each.id))


def _key(words: str) -> str:
    return " ".join(fold(words).split())
