"""The records of a campaign and its people."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from campaigns import limits
from campaigns.actions.lists import MOST_COUNTERS, MOST_TRAITS
from campaigns.actions.ranges import checked_ranges
from campaigns.archive.fields import (
    BooleanField,
    ChoiceField,
    DictField,
    Id,
    Key,
    ListField,
    Markdown,
    Name,
    Number,
    Text,
    Time,
)
from campaigns.archive.ids import NewIds
from campaigns.archive.records import Parts, Record, Shape, require
from campaigns.models import (
    Campaign,
    Member,
    Role,
)
from campaigns.models.campaigns import Posting
from campaigns.systems.games import OWN_RULEBOOK, game_keys


class SystemKey(Text):
    def __init__(self) -> None:
        super().__init__(32)

    def clean(self, key: str, ids: NewIds) -> str:
        require(key in (*game_keys(), OWN_RULEBOOK), f"This site has no rule system “{key}”.")
        return key


class TraitShape(Shape):
    key = Key()
    kind = Key()
    name = Name()
    uses = ListField(child=Key())


class CounterShape(Shape):
    key = Key()
    name = Name()
    stops_at_zero = BooleanField(required=False)
    is_health = BooleanField(required=False)
    tells_word = BooleanField(required=False)


class CampaignRecord(Record[Campaign]):
    model = Campaign
    added_later: ClassVar[Mapping[str, object]] = {"ranges": {}, "posting": Posting.EVERYONE}

    id = Id()
    name = Name()
    description = Markdown()
    system = SystemKey()
    ranges = DictField(child=ListField(child=Number(), min_length=2, max_length=2))
    lists = ListField(child=TraitShape(), max_length=MOST_TRAITS)
    counters = ListField(child=CounterShape(), max_length=MOST_COUNTERS)
    luck_enabled = BooleanField()
    luck_refilled_at = Time(null=True)
    posting = ChoiceField(Posting.values)
    scene = Text(limits.LABEL_LENGTH)
    created_at = Time()
    archived_at = Time(null=True)

    def complete(self, row: Campaign, campaign: Campaign, parts: Parts) -> None:
        for entries in (row.lists, row.counters):
            require(len({e["key"] for e in entries}) == len(entries), "A list has a key twice.")
        ends = {key: {"lowest": low, "highest": high} for key, (low, high) in row.ranges.items()}
        row.ranges = checked_ranges(row, ends)


class MemberRecord(Record[Member]):
    model, order = Member, ("joined_at", "name", "id")

    id = Id()
    name = Name()
    role = ChoiceField(Role.values)
    joined_at = Time()
    left_at = Time(null=True)

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        # Each move can add a GM to a campaign that is full already.
        yield "members", campaign.members.filter(left_at=None).count(), 2 * limits.MEMBERS
