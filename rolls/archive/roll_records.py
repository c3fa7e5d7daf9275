"""The record of a roll, with all that belongs to it."""

from collections.abc import Mapping
from itertools import islice
from typing import Any, ClassVar
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import F, Q, QuerySet

from campaigns import limits
from campaigns.actions.saved_tests import check_copied_chart
from campaigns.archive.chart_shapes import ChartShape, TermShape
from campaigns.archive.fields import (
    BooleanField,
    ChoiceField,
    Dice,
    DictField,
    Id,
    Key,
    ListField,
    Number,
    Picks,
    Reference,
    Setup,
    Text,
    Time,
)
from campaigns.archive.records import Parts, Record, Unlimited, require
from campaigns.models import Campaign, Character, GameSession, Member, SavedTest
from campaigns.sheets.counters import COUNTER_SIZE
from campaigns.systems import GAMELESS
from campaigns.systems.prices import HIGHEST_PRICE
from engine import two_d10
from engine.rulebooks.limits import ADD_SIZE
from rolls.archive.amendment_records import AmendmentRecord
from rolls.archive.checks import (
    read_by_the_rules,
    require_in_order,
    settle_again,
    was_corrected,
)
from rolls.archive.fields import MOST_TERMS, PHRASE_LENGTH, WIDEST_MARGIN, AmountThrowShape
from rolls.effects.kinds import EFFECT_KINDS
from rolls.models import (
    Audience,
    Effect,
    Request,
    Roll,
    RollNote,
    Side,
    Star,
)
from rolls.pipeline.verifying import problems_in_history

SESSIONS_HELD = 10_000


class SideRecord(Record[Side]):
    model, order = Side, ("position",)

    id = Id()
    position = Number(0)
    character = Reference(Character, null=True)
    player = Reference(Member, null=True)
    name = Text(limits.NAME_LENGTH)
    is_npc = BooleanField()
    name_known = BooleanField()
    kind = Key()
    skill = Text(limits.NAME_LENGTH)
    tested = Text(PHRASE_LENGTH)
    picks = Picks()
    terms = ListField(child=TermShape(), max_length=MOST_TERMS)
    dice = Dice()
    typed = BooleanField()
    corrected_dice = Dice(null=True)
    carried_from = Reference(Side, null=True)
    luck = DictField(child=Number(-ADD_SIZE, ADD_SIZE))
    numbers = DictField(child=Number(null=True))

    def complete(self, row: Side, campaign: Campaign, parts: Parts) -> None:
        require(row.typed or row.corrected_dice is None, "Only typed dice can have been corrected.")


class RollNoteRecord(Record[RollNote]):
    model, order = RollNote, ("created_at",)
    added_later = {"hidden_at": None}

    author = Reference(Member)
    created_at = Time()
    text = Text(limits.ROLL_NOTE_LENGTH, blank=False)
    hidden_at = Time(null=True)


class StarRecord(Record[Star]):
    model = Star

    member = Reference(Member)


class EffectRecord(Record[Effect]):
    model = Effect
    added_later = {"kind": "", "subject": None, "basis": None}

    kind = Text(32)
    author = Reference(Member)
    created_at = Time()
    undone_at = Time(null=True)
    description = Text(PHRASE_LENGTH)
    character = Reference(Character, null=True)
    counter = Text(limits.NAME_LENGTH)
    toward = Reference(Character, null=True)
    subject = Id(allow_null=True)
    amount = Number(-2 * COUNTER_SIZE, 2 * COUNTER_SIZE)  # From one end of a counter to the other.
    basis = Number(null=True)

    def complete(self, row: Effect, campaign: Campaign, parts: Parts) -> None:
        row.kind = row.kind or (Effect.ATTITUDE if row.toward_id else Effect.COUNTER)
        require(row.kind in EFFECT_KINDS, "There is no such kind of effect.")
        require(EFFECT_KINDS[row.kind].is_whole(row), "It does not say what it was applied to.")


class RollRecord(Record[Roll]):
    model, order = Roll, ("created_at", "id")
    added_later: ClassVar[Mapping[str, object]] = {
        "folded": False,
        "price": None,
        "selling": False,
        "target": None,
        "target_name": "",
        "target_known": False,
        "amount_throw": None,
        "listeners": [],
    }

    id = Id()
    created_at = Time()
    author = Reference(Member)
    system = Key()
    rules_version = Number(1)
    request = Reference(Request, null=True)
    replaces = Reference(Roll, null=True)
    label = Text(limits.LABEL_LENGTH)
    scene = Text(limits.LABEL_LENGTH)
    opposed = BooleanField()
    saved_test = Reference(SavedTest, null=True)
    trick = Text(PHRASE_LENGTH)
    chart = ChartShape()
    against = Reference(Character, null=True)
    against_name = Text(limits.NAME_LENGTH)
    against_known = BooleanField()
    target = Reference(Character, null=True)
    target_name = Text(limits.NAME_LENGTH)
    target_known = BooleanField()
    amount_throw = AmountThrowShape(allow_null=True)
    attitude = ChoiceField([level.value for level in two_d10.Attitude], allow_blank=True)
    options = Picks()
    setup = Setup()
    price = Number(0, HIGHEST_PRICE, null=True)
    selling = BooleanField()
    audience = ChoiceField(Audience.values)
    listeners = ListField(child=Reference(Member))
    session = Reference(GameSession, null=True)
    ruling = Text(32)
    voided = BooleanField()
    folded = BooleanField()
    outcome = Text(32)
    margin = Number(-WIDEST_MARGIN, WIDEST_MARGIN, null=True)
    amount = Number(null=True)
    sides = SideRecord(many=True)
    amendments = Unlimited(child=AmendmentRecord())
    notes = Unlimited(child=RollNoteRecord())
    stars = Unlimited(child=StarRecord())
    effects = Unlimited(child=EffectRecord())

    _sessions: dict[UUID, GameSession] | None = None

    def complete(self, row: Roll, campaign: Campaign, parts: Parts) -> None:
        sides, amendments = parts["sides"], parts["amendments"]
        require(row.system in (campaign.system, *GAMELESS), "It is of another rule system.")
        require(row.rules_version <= row.rules.version, "Its rules are newer than this site’s.")
        require(len(sides) == 1 + row.opposed, "A roll has one side, or two when opposed.")
        require_in_order(sides)
        is_corrected = any(map(was_corrected, sides))
        require(amendments or not is_corrected, "Its dice were corrected without an amendment.")
        if row.chart:
            require(not row.is_free, "Free dice have no chart.")
            check_copied_chart(row.test_rules, row.chart)
        shown = (note for note in parts["notes"] if not note.hidden_at)
        row.side_list, row.note_list = sides, [*islice(shown, limits.SEARCHED_ROLL_NOTES)]
        row.imported, row.revision = True, len(amendments)
        with read_by_the_rules():
            settle_again(row)

    def check_whole(self, row: Roll, parts: Parts) -> None:
        """Its history must add up, as `rollbook verify` will expect of it."""
        if row.revision or row.voided or row.ruling:
            row.session = self._session_of(row)
            for problem in problems_in_history(row, parts["amendments"]):
                raise ValidationError(f"{problem}.")

    def _session_of(self, row: Roll) -> GameSession | None:
        """The sessions come before the rolls, so one query nearly always finds them all."""
        if row.session_id is None:
            return None
        if self._sessions is None:
            sessions = row.campaign.sessions.only("campaign", "number")[:SESSIONS_HELD]
            self._sessions = {each.id: each for each in sessions}
        held = self._sessions.get(row.session_id)
        return held or GameSession.objects.filter(id=row.session_id).first()

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Any]]:
        rolls, carried = campaign.rolls, campaign.sides.exclude(carried_from=None)
        return {
            # Not from the rolls, which PostgreSQL still takes to be few.
            "A roll is in a session that never started.": campaign.sessions.filter(
                started_at=None, rolls__isnull=False
            ),
            "A group’s verdict counts a roll that is not a test of its own.": rolls.filter(
                Q(opposed=True) | ~Q(system=campaign.system), request__verdict__gt=""
            ),
            "A reroll replaces a roll that stands, or a later one.": rolls.filter(
                Q(replaces__voided=False) | Q(replaces__created_at__gte=F("created_at"))
            ),
            "Dice are carried over from a side that did not throw them.": carried.exclude(
                dice=F("carried_from__dice"), carried_from__carried_from=None
            ),
        }
