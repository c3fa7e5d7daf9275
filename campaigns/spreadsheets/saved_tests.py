from collections.abc import Iterator, Sequence
from functools import partial

from campaigns.access.saved_tests import saved_tests
from campaigns.actions.saved_tests import (
    ATTITUDE_STEPS,
    saved_options,
    saved_picks,
    saved_test_edit,
)
from campaigns.models import Campaign, Member, SavedTest
from campaigns.sheets.flattening import saved_test_edit_from, saved_test_paths
from campaigns.spreadsheets.cells import choice_reader, read_flag, read_number
from campaigns.spreadsheets.files import Line
from campaigns.spreadsheets.tables import Heading, Layout, Paths, Table
from campaigns.systems.picks import Pick


def saved_test_layout(campaign: Campaign) -> Layout:
    return Layout(_headings(campaign))


def read_saved_tests(campaign: Campaign, lines: Sequence[Line]) -> Table[Paths]:
    return saved_test_layout(campaign).read(lines, partial(_checked, campaign))


def saved_test_rows(viewer: Member) -> Iterator[Paths]:
    return map(saved_test_paths, saved_tests(viewer))


def _headings(campaign: Campaign) -> Iterator[Heading]:
    rules = campaign.rules
    yield Heading("name", "Name")
    yield from (_heading("picks", pick) for pick in saved_picks(campaign))
    yield from (_heading("options", pick) for pick in saved_options(campaign))
    yield Heading("modifier", "Modifier", read_number)
    yield Heading("opposed", "Opposed", read_flag)
    if rules.has_amounts:
        yield Heading("chart.amount.label", "Amount of")
        yield Heading("chart.amount.base", "Amount", read_number)
        yield Heading("chart.amount.per_hit", "Amount per Hit", read_number)
    steps = {str(step): label for step, label in ATTITUDE_STEPS.items()}
    for key in rules.chart_outcomes:
        label = rules.outcomes[key].label
        yield Heading(f"chart.texts.{key}", label)
        if rules.has_attitudes:
            read = choice_reader(ATTITUDE_STEPS | {0: "Stays"})
            yield Heading(f"chart.attitude.{key}", f"{label} attitude", read, steps)


def _heading(part: str, pick: Pick) -> Heading:
    choices = pick.choices or {}
    # Blank has a name too, such as Usual or No.
    read = choice_reader({"": pick.blank, **choices} if pick.blank else choices)
    return Heading(f"{part}.{pick.key}", pick.label, read, choices)


def _checked(campaign: Campaign, row: Paths) -> Paths:
    saved_test_edit(SavedTest(campaign=campaign), saved_test_edit_from(row))
    return row
