"""Who and what can roll, read once for a page. There may be thousands, so these are not models."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, cached_property
from typing import Any, NamedTuple
from uuid import UUID
from zlib import crc32

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import F, OuterRef, Q, QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import MD5, Cast, Concat, JSONArray

from accounts.registries import Registry
from campaigns.access.characters import controls, known_characters
from campaigns.access.saved_tests import pinned_first
from campaigns.events.batches import Batch
from campaigns.models import Member, SavedTest, Signature
from campaigns.names import distinct_names
from campaigns.sheets.counters import Counts
from campaigns.systems.values import Amount
from rolls.access.lineups import Lineup, lineup_for

DONE_TO_A_TARGET = ["amount", "condition"]  # Parts of a chart.
SHEET_DIGEST = MD5(Concat(Cast("values", TextField()), Cast("habits", TextField())))
COUNTS = Cast(JSONArray("counters", "maximums", "peaks"), TextField())


class ListedCharacter(NamedTuple):
    id: UUID
    name: str
    is_npc: bool
    is_extra: bool
    player_id: UUID | None
    luck: int
    created_at: datetime
    sheet_digest: str
    counts_json: str  # Left as text: few have a seat, and parsing it all would double the reading.
    retired_at: None = None

    def counts(self) -> Counts:
        return Counts(self.is_npc, self.player_id, *json.loads(self.counts_json))


class ListedTest(NamedTuple):
    id: UUID
    name: str
    picks: dict[str, str]
    options: dict[str, str]
    opposed: bool
    pinned: bool
    price_label: str | None  # If its chart scales a number.
    signature_of: list[UUID]  # Or in their kit. Among the characters that the viewer plays.
    amount: Amount | None
    does_something: bool  # To a target.


class Kit(NamedTuple):
    """What a roster's own characters carry that counts in their rolls."""

    tests: Sequence[tuple[UUID, UUID]] = ()  # A character, and a saved test to offer them first.
    modifiers: Sequence[object] = ()  # Anything that changes when their standing terms do.


# Each runs for every roll form, so it makes no query for a campaign that has none.
KITS = Registry[Callable[["Roster"], Kit]]()


class Roster:
    def __init__(self, viewer: Member) -> None:
        self.viewer, self.batch = viewer, Batch(viewer.campaign)

    @cached_property
    def characters(self) -> list[ListedCharacter]:
        """The same for every GM, and the same for everyone else."""
        in_play = known_characters(self.viewer).filter(retired_at=None)
        fields = ("id", "name", "is_npc", "is_extra", "player", "luck", "created_at")
        return [ListedCharacter(*row) for row in in_play.values_list(*fields, SHEET_DIGEST, COUNTS)]

    @cached_property
    def own_characters(self) -> list[ListedCharacter]:
        return [each for each in self.characters if controls(self.viewer, each)]

    @cached_property
    def names(self) -> dict[UUID, str]:
        return distinct_names(self.characters)

    @cached_property
    def tests(self) -> list[ListedTest]:
        """The viewer's pinned ones first."""
        tests = pinned_first(self.viewer, _tests_in_use().filter(campaign=self.viewer.campaign_id))
        listed = map(ListedTest._make, tests.values_list(*ListedTest._fields))
        carriers = defaultdict(list)
        for character_id, test_id in (pair for kit in self._kits for pair in kit.tests):
            carriers[test_id].append(character_id)
        return [self._with_own_signatures(test, carriers.get(test.id, ())) for test in listed]

    def _with_own_signatures(self, test: ListedTest, carriers: Sequence[UUID]) -> ListedTest:
        if not (test.signature_of or carriers):
            return test
        return test._replace(signature_of=sorted(self._own_ids & {*test.signature_of, *carriers}))

    @cached_property
    def _kits(self) -> list[Kit]:
        return [read(self) for read in KITS.values()]

    @cached_property
    def _own_ids(self) -> set[UUID]:
        return {each.id for each in self.own_characters}

    @cached_property
    def lineup(self) -> Lineup:
        return lineup_for(self.batch, self.viewer)

    def title_of(self, test: ListedTest) -> str:
        campaign = self.viewer.campaign
        return campaign.rules.title(test.name, test.picks, campaign.traits)

    @property
    def digest(self) -> int:
        """Changes when the roll forms' characters, their numbers or their tests are out of date."""
        if not self.viewer.can_play:
            return 0
        listed = [(c.id, c.name, c.is_npc, c.player_id) for c in self.characters]
        sheets = [each.sheet_digest for each in self.own_characters]
        rules = self.viewer.campaign.lists, self.viewer.campaign.rulebook_id
        carried = [each for kit in self._kits for each in kit.modifiers]
        return crc32(repr([listed, sheets, rules, self.tests, carried]).encode())


@cache  # Composing it takes longer than running it.
def _tests_in_use() -> QuerySet[Any]:
    marked = Signature.objects.filter(saved_test=OuterRef("id"))
    return SavedTest.objects.filter(retired_at=None).annotate(
        amount=F("chart__amount"),
        does_something=Q(chart__has_any_keys=DONE_TO_A_TARGET),
        price_label=KT("chart__price__label"),
        signature_of=ArraySubquery(marked.values("character")),
    )
