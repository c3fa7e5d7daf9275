from collections.abc import Iterable, Iterator, Sequence
from copy import copy

from accounts.tasks.kinds import Progress
from campaigns.access.saved_tests import saved_tests
from campaigns.actions.imports import saved_tests_import
from campaigns.actions.saved_tests import (
    ATTITUDE_STEPS,
    saved_options,
    saved_picks,
    saved_test_edit,
)
from campaigns.models import Campaign, Member, SavedTest
from campaigns.sheets.amounts import armour_choices
from campaigns.sheets.charted_conditions import LASTS, ON, TO
from campaigns.sheets.flattening import saved_test_edit_from, saved_test_paths
from campaigns.sheets.pairing import Match, saved_test_matches
from campaigns.spreadsheets.cells import choice_reader, read_flag, read_number
from campaigns.spreadsheets.importing import Importer, Step
from campaigns.spreadsheets.layouts import Heading, Layout, Paths
from campaigns.systems import System
from campaigns.systems.picks import TEST, Pick
from campaigns.systems.sheets import SKILL


class SavedTestImporter(Importer[SavedTest]):
    def __init__(self, viewer: Member) -> None:
        super().__init__(viewer)
        self._stored = list(saved_tests(viewer))

    @staticmethod
    def layout_in(campaign: Campaign) -> Layout:
        return saved_test_layout(campaign)

    @property
    def noun(self) -> str:
        return self.viewer.campaign.rules.saved_test_name

    def titles(self) -> dict[SavedTest, str]:
        return {test: str(test) for test in self._stored}

    def matches(self, rows: Sequence[Paths]) -> list[Match[SavedTest]]:
        return saved_test_matches(self._stored, rows)

    def name(self, stored: SavedTest) -> str:
        skill = self.viewer.campaign.traits.by_key.get(stored.picks.get(SKILL))
        return f"{stored.name} ({skill.name})" if skill else stored.name

    def paths(self, stored: SavedTest) -> Paths:
        return saved_test_paths(stored)

    def edited(self, step: Step[SavedTest], target: SavedTest | None) -> SavedTest:
        test = copy(target) if target else SavedTest(campaign=self.viewer.campaign)
        kept = self.paths(target) if target else {}
        saved_test_edit(test, saved_test_edit_from({**kept, **step.row.values}))
        return test

    def save(self, steps: Sequence[Step[SavedTest]], progress: Progress | None) -> None:
        rows, targets = [step.row.values for step in steps], [step.target_id for step in steps]
        saved_tests_import(actor=self.viewer, rows=rows, targets=targets)


def saved_test_layout(campaign: Campaign) -> Layout:
    return Layout(_headings(campaign), nouns=[campaign.rules.saved_test_name, "test"])


def saved_test_rows(viewer: Member) -> Iterator[Paths]:
    return (saved_test_paths(test) | {"id": str(test.id)} for test in saved_tests(viewer))


def _headings(campaign: Campaign) -> Iterator[Heading]:
    rules = campaign.rules
    tests = [{TEST: key} for key in rules.tests] or [{}]
    yield from _pick_headings("picks", (saved_picks(campaign, t) for t in tests), rules)
    yield from _pick_headings("options", (saved_options(campaign, t) for t in tests), rules)
    each_test = [rules.for_test(test) for test in tests]
    yield Heading("modifier", "Modifier", read_number)
    yield Heading("opposed", "Opposed", read_flag)
    if any(each.has_amounts for each in each_test):
        yield Heading("chart.amount.label", "Amount of")
        yield Heading("chart.amount.base", "Amount", read_number)
        for hit_name in {each.hit_name for each in each_test} - {""}:
            yield Heading("chart.amount.per_hit", f"Amount per {hit_name}", read_number)
        yield from _formula_headings(campaign)
    steps = {str(step): label for step, label in ATTITUDE_STEPS.items()}
    for key in dict.fromkeys(key for each in each_test for key in each.test_outcomes):
        label = rules.outcomes[key].label
        yield Heading(f"chart.texts.{key}", label)
        if rules.has_attitudes:
            read = choice_reader(ATTITUDE_STEPS | {0: "Stays"})
            yield Heading(f"chart.attitude.{key}", f"{label} attitude", read, steps)
    yield from _price_headings(each_test)
    yield from _condition_headings()


def _condition_headings() -> Iterator[Heading]:
    yield Heading("chart.condition.name", "Condition")
    yield Heading("chart.condition.modifier", "Condition modifier", read_number)
    for key, choices in {"on": ON, "to": TO, "lasts": LASTS}.items():
        yield Heading(f"chart.condition.{key}", f"Condition {key}", choice_reader(choices), choices)
    yield Heading("chart.condition.rounds", "Condition rounds", read_number)


def _formula_headings(campaign: Campaign) -> Iterator[Heading]:
    counters = {counter["key"]: counter["name"] for counter in campaign.counters}
    armours = armour_choices(campaign)
    yield Heading("chart.amount.formula", "Amount formula")
    yield Heading("chart.amount.best", "Amount at best")
    yield Heading("chart.amount.counter", "Amount counter", choice_reader(counters), counters)
    yield Heading("chart.amount.heals", "Amount heals", read_flag)
    yield Heading("chart.amount.armour", "Amount less", choice_reader(armours), armours)


def _price_headings(each_test: Iterable[System]) -> Iterator[Heading]:
    labels = {key: each.outcomes[key].label for each in each_test for key in each.test_outcomes}
    yield Heading("chart.price.label", "Price called")
    for key, label in labels.items():
        yield Heading(f"chart.price.better.{key}", f"{label} % better", read_number)
    yield Heading("chart.price.gift", "Gift on", choice_reader(labels), labels)


def _pick_headings(
    part: str, of_each_test: Iterable[list[Pick]], rules: System
) -> Iterable[Heading]:
    """Tests share the column of a key."""
    return {p.key: _heading(part, p, rules) for picks in of_each_test for p in picks}.values()


def _heading(part: str, pick: Pick, rules: System) -> Heading:
    # Only the row's own test knows what one of its choices takes, so the action reads those.
    if rules.tests and pick.initial and pick.key != TEST:
        return Heading(f"{part}.{pick.key}", pick.label)
    choices = pick.choices or {}
    # Blank has a name too, such as Usual or No.
    read = choice_reader({"": pick.blank, **choices} if pick.blank else choices)
    return Heading(f"{part}.{pick.key}", pick.label, read, choices)
