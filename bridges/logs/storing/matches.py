"""Who a log's speakers are in the campaign."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import F, QuerySet

from campaigns.models import Campaign, Character, Member
from campaigns.text import fold
from scenes.models import BatchSpeaker

GM_MARK = re.compile(r" ?\(gm\)$")


@dataclass(frozen=True)
class Match:
    """A character, a member, or both. With neither, the speaker is left as a name."""

    character: UUID | None = None
    member: UUID | None = None

    def as_json(self) -> dict[str, str | None]:
        return {name: pk and str(pk) for name, pk in vars(self).items()}

    @classmethod
    def from_json(cls, values: Mapping[str, str | None]) -> Self:
        return cls(**{name: UUID(pk) for name, pk in values.items() if pk})


@dataclass(frozen=True)
class Matched:
    character: Character | None = None
    member: Member | None = None


def matchable_characters(campaign: Campaign) -> QuerySet[Character]:
    """The retired ones too, since a log is of the past."""
    return campaign.characters.filter(is_extra=False)


def matchable_members(campaign: Campaign) -> QuerySet[Member]:
    """Those who have left too."""
    return campaign.members.filter(merged_into=None)


def suggested_matches(campaign: Campaign, names: Collection[str]) -> dict[str, Match]:
    """As in the latest batch that matched the name, or else whoever is called so."""
    called = _everyone_by_name(campaign)
    earlier = BatchSpeaker.objects.filter(batch__campaign=campaign, name__in=names)
    earlier = earlier.exclude(character=None, member=None).order_by("batch__created_at")
    chosen = {each.name: Match(each.character_id, each.member_id) for each in earlier}
    return {name: chosen.get(name) or called.get(_name_key(name), Match()) for name in names}


def match_named(campaign: Campaign, who: str) -> Match | None:
    """By a character's or a member's name, or by an id, which tells namesakes apart."""
    try:
        pk = UUID(who)
    except ValueError:
        return _everyone_by_name(campaign).get(_name_key(who))
    if matchable_characters(campaign).filter(id=pk).exists():
        return Match(character=pk)
    return Match(member=pk) if matchable_members(campaign).filter(id=pk).exists() else None


def _everyone_by_name(campaign: Campaign) -> dict[str, Match]:
    """Of namesakes, a character goes before a member, and one who plays before one who has gone."""
    members = matchable_members(campaign).order_by(F("left_at").asc(nulls_last=True), "joined_at")
    characters = matchable_characters(campaign).order_by(
        "-is_npc", F("retired_at").asc(nulls_last=True), "created_at"
    )
    return {
        **{_name_key(name): Match(member=pk) for pk, name in members.values_list("id", "name")},
        **{_name_key(name): Match(pk) for pk, name in characters.values_list("id", "name")},
    }


def _name_key(name: str) -> str:
    return GM_MARK.sub("", " ".join(fold(name).split())) or name


def checked_matches(campaign: Campaign, matches: Mapping[str, Match]) -> dict[str, Matched]:
    """Each as it is now. A place that has been claimed stands for the member who claimed it."""
    characters = matchable_characters(campaign).only("campaign", "name", "is_npc", "introduced")
    by_id = characters.in_bulk({match.character for match in matches.values()} - {None})
    members = campaign.members.in_bulk()

    def checked(name: str, match: Match) -> Matched:
        if match.character and match.character not in by_id:
            raise _not_here("character", name)
        if match.member and match.member not in members:
            raise _not_here("member", name)
        member = members.get(match.member)
        while member and member.merged_into_id:
            member = members[member.merged_into_id]
        return Matched(by_id.get(match.character), member)

    return {name: checked(name, match) for name, match in matches.items()}


def _not_here(kind: str, name: str) -> ValidationError:
    problem = f"The {kind} chosen for “{name}” is not in this campaign, or no longer. Choose again."
    return ValidationError({"speakers": problem})
