"""A roll is read, corrected, counted and verified by the rules that it was made under."""

from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.sessions import session_start
from campaigns.systems import SYSTEMS
from campaigns.systems.values import Basis, Outcome, Resolution, Term
from rolls.access.offers import possible_outcomes
from rolls.actions.corrections import roll_correct
from rolls.actions.overruling import roll_reroll, roll_rule, roll_void
from rolls.actions.rolling import roll_repeat
from rolls.history.highlights import highlights
from rolls.pipeline.verifying import checked_rolls
from rolls.specs import Correction, Modifier, SideCorrection
from rolls.statistics.fairness import dice_in
from rolls.statistics.report import report_on
from rolls.statistics.scope import Scope
from tests.archive.support import exported, imported
from tests.support.cast import client_of, make_cast
from tests.support.html import soup, text
from tests.support.rolling import drawing, roll, side
from tests.support.systems import OneDie


class Revised(OneDie):
    """A d8 must reach 8 with twice the Nerve, and a miss is now a fumble."""

    version = 2
    earlier_versions = (OneDie(),)
    outcomes = {
        "hit": OneDie.outcomes["hit"],
        "fumble": Outcome("fumble", "Fumble", "awful", success=False),
    }

    def basis(self, sheet, picks):
        terms = [Term(t, value=2 * t["value"]) for t in super().basis(sheet, picks).terms]
        return Basis("skill", terms, dict(picks))

    def faces(self, setup):
        return (8,)

    def resolve(self, setup, chart, sides):
        numbers = super().resolve(setup, chart, sides).numbers
        return Resolution("hit" if numbers[0]["total"] >= 8 else "fumble", numbers)

    def odds(self, key):
        hit = Fraction(sum(die + int(key) >= 8 for die in range(1, 9)), 8)
        return {"hit": hit, "fumble": 1 - hit}


@pytest.fixture
def cast(db, monkeypatch):
    monkeypatch.setitem(SYSTEMS, OneDie.key, OneDie())
    cast = make_cast(OneDie.key)
    session_start(actor=cast.gm)
    return cast


def nerve(cast, die):
    with drawing(die):
        return roll(cast.player, side(cast.vex, skill="nerve"))


@pytest.fixture
def old(cast):
    """A hit with a 4, from just before the rules were revised."""
    made = nerve(cast, 4)
    SYSTEMS[OneDie.key] = Revised()
    return made


def problems():
    return [problem for _, found in checked_rolls() for problem in found]


def test_the_same_die_reads_by_each_rolls_own_rules(cast, old):
    new = nerve(cast, 4)
    assert (old.rules_version, new.rules_version) == (1, 2)
    cards = soup(client_of(cast.player).get(cast.url("history"))).select(".card")
    assert [(c.strong.text.strip(), c.select_one(".die")["class"][1]) for c in cards] == [
        ("Fumble", "d8"),
        ("Hit", "d6"),
    ]
    assert problems() == []


def test_a_correction_a_ruling_and_a_reroll_keep_to_the_old_rules(cast, old):
    change = SideCorrection(character=cast.zoe.id, modifiers=[Modifier("Dark", -1)])
    correction = Correction(sides={0: change})
    corrected = roll_correct(actor=cast.gm, roll_id=old.id, correction=correction)
    assert [term["value"] for term in corrected.side_list[0].terms] == [1, -1]
    assert corrected.outcome == "miss"

    assert [outcome.key for outcome in possible_outcomes(corrected)] == ["hit", "miss"]
    with pytest.raises(ValidationError, match="no such outcome"):
        roll_rule(actor=cast.gm, roll_id=old.id, outcome="fumble")
    with pytest.raises(ValidationError, match="A d6 shows 1 to 6"):
        roll_reroll(actor=cast.gm, roll_id=old.id, dice=[7])
    (again,) = roll_reroll(actor=cast.gm, roll_id=old.id, dice=[5])
    assert (again.rules_version, again.outcome) == (1, "hit")

    assert "4 + Nerve 1 − Dark 1" in text(client_of(cast.gm).get(old.get_absolute_url()))
    assert problems() == []


def test_rolling_it_again_is_a_new_roll_under_todays_rules(cast, old):
    with drawing(4):
        (again,) = roll_repeat(actor=cast.player, roll_id=old.id)
    assert (again.rules_version, again.outcome) == (2, "fumble")


def test_statistics_give_each_roll_the_odds_and_the_die_that_it_had(cast):
    nerve(cast, 4), nerve(cast, 1)
    roll(cast.gm, side(cast.vex, skill="nerve", dice=[1]), side("Rat", dice=[1]))
    SYSTEMS[OneDie.key] = Revised()
    nerve(cast, 8)

    report = report_on(cast.gm, Scope())
    for tally in report.tally, report.by_character[0].tally, report.by_session.sessions[0].tally:
        assert (tally.tests, tally.successes, tally.expected) == (4, 2, 3 / 2 + 3 / 8)
    assert [[(o.outcome.key, o.count) for o in d.outcomes] for d in report.distributions] == [
        [("hit", 1), ("fumble", 0)],
        [("hit", 1), ("miss", 1)],
        [("hit", 0), ("miss", 1)],
    ]
    assert [(each.won, each.lost) for each in report.rivalries] == [(0, 1)]
    drawn = [(die.faces, die.throws) for die in dice_in(cast.gm, Scope()) if not die.typed]
    assert drawn == [(6, 2), (8, 1)]
    assert [each.remark for each in highlights(cast.gm, cast.campaign.sessions.get())[:2]] == [
        "38% chance of success",
        "50% chance of success",
    ]
    missed = client_of(cast.gm).get(cast.url("history"), {"outcome": "miss"})
    assert text(missed, ".card .outcome") == "Miss Miss"


def test_an_outcome_counts_as_the_success_or_failure_that_it_was(cast):
    class Kinder(OneDie):
        version, earlier_versions = 2, (OneDie(),)
        outcomes = {**OneDie.outcomes, "miss": Outcome("miss", "Graze", "mixed", success=True)}

    nerve(cast, 1)
    SYSTEMS[OneDie.key] = Kinder()
    nerve(cast, 1)
    report = report_on(cast.gm, Scope())
    assert (report.tally.successes, report.by_character[0].tally.successes) == (1, 1)


def test_a_third_version_keeps_what_the_second_kept(cast, old):
    class Third(Revised):
        version, earlier_versions = 3, (Revised(),)

    SYSTEMS[OneDie.key] = Third()
    assert problems() == []
    assert list(cast.campaign.rules.every_outcome) == ["hit", "fumble", "miss"]


def test_the_worst_failure_goes_by_the_odds_of_each_rolls_own_rules(cast):
    def worst():
        (found,) = highlights(cast.gm, cast.campaign.sessions.get())
        return found.roll.outcome.key

    nerve(cast, 1)  # 3 in 6 fail. By the revised rules it would be 6 in 8.
    SYSTEMS[OneDie.key] = Revised()
    nerve(cast, 1)  # 5 in 8 fail.
    assert worst() == "miss"
    with drawing(1):
        roll(cast.player, side(cast.vex, 3, skill="nerve"))  # 2 in 8 fail.
    assert worst() == "fumble"


def test_an_archive_brings_both_versions_along(cast, old):
    roll_rule(actor=cast.gm, roll_id=old.id, outcome="miss")
    nerve(cast, 4)
    copy = imported(cast.gm.user, exported(cast.gm)).campaign
    rolls = copy.rolls.order_by("created_at").values_list("rules_version", "dice_outcome")
    assert list(rolls) == [(1, "hit"), (2, "fumble")]


def test_a_system_that_raised_its_version_and_kept_nothing_reads_old_rolls_as_before(cast):
    class Renumbered(OneDie):
        version = 2

    made = nerve(cast, 4)
    SYSTEMS[OneDie.key] = Renumbered()
    assert text(client_of(cast.gm).get(made.get_absolute_url()), ".card .outcome") == "Hit"
    assert problems() == []


def test_typed_dice_that_no_kept_rules_would_throw_can_still_be_voided(cast):
    class Smaller(OneDie):
        version = 2

        def faces(self, setup):
            return (4,)

    made = roll(cast.gm, side(cast.vex, skill="nerve", dice=[6]))
    SYSTEMS[OneDie.key] = Smaller()
    assert roll_void(actor=cast.gm, roll_id=made.id).voided


def test_verify_names_a_roll_from_newer_rules(cast):
    SYSTEMS[OneDie.key] = Revised()
    nerve(cast, 6)
    SYSTEMS[OneDie.key] = OneDie()
    assert "its rules are version 2, which is newer than this site’s" in problems()
