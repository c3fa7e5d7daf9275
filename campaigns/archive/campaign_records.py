"""The records of a campaign, its people and their characters."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from django.db.models import F, Q, QuerySet
from rest_framework.serializers import BooleanField, ChoiceField, DictField, ListField

from campaigns import limits
from campaigns.actions import plans
from campaigns.actions.amounts import clean_amount
from campaigns.actions.lists import MOST_COUNTERS, MOST_TRAITS
from campaigns.actions.note_versions import MOST_VERSIONS_IN_ALL
from campaigns.actions.ranges import checked_ranges
from campaigns.actions.saved_tests import SavedTestEdit, saved_test_edit
from campaigns.actions.sheets import (
    COUNTER_SIZE,
    FEWEST_LUCK_POINTS,
    MOST_LUCK_POINTS,
    counter_name,
)
from campaigns.archive.fields import (
    ChartShape,
    Id,
    Key,
    Markdown,
    Name,
    Number,
    Picks,
    Picture,
    Reference,
    Text,
    Time,
)
from campaigns.archive.records import Parts, Record, Shape, require
from campaigns.models import (
    Attitude,
    Campaign,
    Character,
    CharacterChange,
    GameSession,
    Member,
    Note,
    NoteVersion,
    Pin,
    Portrait,
    Reply,
    Role,
    SavedTest,
    Signature,
)
from campaigns.systems.games import OWN_RULEBOOK, game_keys
from campaigns.systems.picks import clean_picks
from campaigns.systems.two_d10_start import HAGGLE_PRICE, HAGGLE_TEXTS
from engine import two_d10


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
    added_later: ClassVar[Mapping[str, object]] = {"ranges": {}}

    id = Id()
    name = Name()
    description = Markdown()
    system = Text(32)
    ranges = DictField(child=ListField(child=Number(), min_length=2, max_length=2))
    lists = ListField(child=TraitShape(), max_length=MOST_TRAITS)
    counters = ListField(child=CounterShape(), max_length=MOST_COUNTERS)
    luck_enabled = BooleanField()
    luck_refilled_at = Time(null=True)
    scene = Text(limits.LABEL_LENGTH)
    created_at = Time()
    archived_at = Time(null=True)

    def validate_system(self, key: str) -> str:
        require(key in (*game_keys(), OWN_RULEBOOK), f"This site has no rule system “{key}”.")
        return key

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


class CharacterRecord(Record[Character]):
    model, order = Character, ("created_at", "name", "id")
    added_later: ClassVar[Mapping[str, object]] = {
        "published_at": None,
        "is_extra": False,
        "maximums": {},
        "peaks": {},
    }

    id = Id()
    name = Name()
    is_npc = BooleanField()
    player = Reference(Member, null=True)
    introduced = BooleanField()
    is_extra = BooleanField()
    published_at = Time(null=True)
    values = DictField(child=DictField())
    habits = DictField(child=Picks())
    counters = DictField(child=Number())
    maximums = DictField(child=Number(1, COUNTER_SIZE))
    peaks = DictField(child=Number(1))
    gear = Text(limits.NOTE_LENGTH)
    luck = Number(0)  # In 0.1.0, returned points took it any way past what a GM may grant.
    luck_max = Number(FEWEST_LUCK_POINTS, MOST_LUCK_POINTS)
    portrait_at = Time(null=True)
    created_at = Time()
    retired_at = Time(null=True)

    def complete(self, row: Character, campaign: Campaign, parts: Parts) -> None:
        require(not (row.is_npc and row.player_id), "An NPC has no player.")
        require(row.is_npc or not row.is_extra, "An extra is an NPC.")
        kept = row.values if campaign.rulebook else None  # Its ranges may have narrowed since.
        as_npc, as_pc = (row.sheet_as(is_npc=each).cleaned(kept) for each in (True, False))
        cleaned = as_npc | as_pc
        row.values = {
            trait: {column: cleaned[trait][column] for column in columns}
            for trait, columns in row.values.items()
        }
        if not campaign.rulebook:  # A rulebook's test may have changed since the habit formed.
            picks = campaign.rules.side_picks(campaign.traits)
            row.habits = {skill: clean_picks(picks, habit) for skill, habit in row.habits.items()}
        for key in row.counters | row.maximums | row.peaks:
            counter_name(campaign, key)
        for key, most in row.maximums.items():
            require(row.counters.get(key, 0) <= most, "A counter is above its maximum.")

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        yield "characters", campaign.characters.filter(is_extra=False).count(), limits.CHARACTERS

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Character]]:
        unmatched = campaign.characters.filter(Q(portrait=None) ^ Q(portrait_at=None))
        return {"A character and their portrait disagree.": unmatched}


class PortraitRecord(Record[Portrait]):
    model, order = Portrait, ("character__created_at", "character__name", "pk")

    character = Reference(Character)
    image = Picture()


class AttitudeRecord(Record[Attitude]):
    model = Attitude
    added_later = {"set_at": None}

    npc = Reference(Character)
    character = Reference(Character)
    value = ChoiceField([level.value for level in two_d10.Attitude])
    set_at = Time(null=True)


class ChangeRecord(Record[CharacterChange]):
    model, order = CharacterChange, ("created_at", "character__name", "label", "before")

    character = Reference(Character)
    author = Reference(Member)
    label = Text(limits.LABEL_LENGTH)
    before = Text(32)
    after = Text(32)
    is_luck = BooleanField()
    created_at = Time()


class SavedTestRecord(Record[SavedTest]):
    model, order = SavedTest, ("name", "retired_at", "picks", "id")

    id = Id()
    name = Name()
    picks = Picks()
    options = Picks()
    modifier = Number(-limits.MODIFIER_SIZE, limits.MODIFIER_SIZE)
    opposed = BooleanField()
    chart = ChartShape()
    retired_at = Time(null=True)

    def complete(self, row: SavedTest, campaign: Campaign, parts: Parts) -> None:
        if amount := row.chart.get("amount"):
            row.chart["amount"] = clean_amount(amount)
        if campaign.rulebook:
            return  # It may fit only an earlier version. Its pages say so, and offer to repair it.
        if self.context["version"] == 1 and row.chart.get("texts") == HAGGLE_TEXTS:
            row.chart["price"] = HAGGLE_PRICE  # Its words promise what charts could not yet do.
        saved_test_edit(row, SavedTestEdit(chart=row.chart))
        if not row.retired_at:  # A retired one may name a trait that has since gone.
            saved_test_edit(row, SavedTestEdit(picks=row.picks, options=row.options))

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        in_use = campaign.saved_tests.filter(retired_at=None)
        yield "saved tests", in_use.count(), limits.SAVED_TESTS


class PinRecord(Record[Pin]):
    model = Pin

    member = Reference(Member)
    saved_test = Reference(SavedTest)


class SignatureRecord(Record[Signature]):
    model = Signature

    character = Reference(Character)
    saved_test = Reference(SavedTest)


class SessionRecord(Record[GameSession]):
    model, order = GameSession, ("number", "planned_for", "title", "id")

    id = Id()
    number = Number(1, null=True)
    title = Text(limits.NAME_LENGTH)
    planned_for = Time(null=True)
    started_at = Time(null=True)
    ended_at = Time(null=True)
    cancelled_at = Time(null=True)
    revision = Number(0)

    def complete(self, row: GameSession, campaign: Campaign, parts: Parts) -> None:
        if row.started_at:
            require(row.number, "A session that has started has a number.")
            require(not row.cancelled_at, "A session that has started cannot be cancelled.")
        else:
            require(row.planned_for, "A session has either started or been planned.")
            require(not (row.number or row.ended_at), "A plan has no number and no end.")

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        planned = campaign.sessions.filter(started_at=None, cancelled_at=None)
        yield "planned sessions", planned.count(), plans.MOST_PLANNED


class ReplyRecord(Record[Reply]):
    model = Reply

    session = Reference(GameSession)
    member = Reference(Member)
    answer = ChoiceField(Reply.Answer.values)


class NoteRecord(Record[Note]):
    model, order = Note, ("updated_at", "character__name", "id")
    added_later = {"secret_revisions": 0}

    id = Id()
    session = Reference(GameSession, null=True)
    character = Reference(Character, null=True)
    for_gms = BooleanField()
    title = Text(limits.NAME_LENGTH)
    body = Markdown()
    revision = Number(1)
    secret_revisions = Number(0)
    updated_by = Reference(Member)
    updated_at = Time()

    def complete(self, row: Note, campaign: Campaign, parts: Parts) -> None:
        subjects = sum(map(bool, (row.session_id, row.character_id, row.title)))
        require(subjects == 1, "A note has a session, a character or a title, and only one.")
        require(
            row.secret_revisions < row.revision, "It has more secret revisions than earlier ones."
        )
        row.update_search_text()


class NoteVersionRecord(Record[NoteVersion]):
    model, order = NoteVersion, ("updated_at", "revision", "id")

    note = Reference(Note)
    revision = Number(1)
    is_secret = BooleanField()
    title = Text(limits.NAME_LENGTH)
    body = Markdown()
    updated_by = Reference(Member)
    updated_at = Time()

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        kept = self.stored(campaign.id)
        yield "earlier versions of notes", kept.count(), MOST_VERSIONS_IN_ALL

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[NoteVersion]]:
        too_new = self.stored(campaign.id).filter(revision__gte=F("note__revision"))
        return {"An earlier version of a note is not earlier than the note.": too_new}
