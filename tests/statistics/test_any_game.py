"""Luck and fairness, for the whole notation and for rulebooks."""

import random
from contextlib import nullcontext
from unittest import mock

import pytest

from campaigns.models.rulebooks import rules_of
from campaigns.systems.rulebook import RulebookSystem
from engine.dice import FATE
from rolls.actions.free_dice import roll_free
from rolls.actions.luck import luck_spend
from rolls.actions.overruling import roll_void
from rolls.statistics import oddsmaker
from rolls.statistics.fairness import Verdict, dice_in
from rolls.statistics.report import figures_on, report_on
from rolls.statistics.scope import Scope
from tests.api.calls import Caller
from tests.review.helpers import card_ids
from tests.support.cast import client_of, make_cast
from tests.support.html import soup, text
from tests.support.revising import revise
from tests.support.rolling import drawing, roll, side

ATTACK = {"test": "attack"}


@pytest.fixture
def d20(db):
    return make_cast("d20")


def throw(cast, die, *modifiers, **fields):
    return roll(cast.player, side(cast.vex, *modifiers, dice=[die], skill="lore"), **fields)


def free(cast, notation, *dice):
    with drawing(*dice):
        roll_free(actor=cast.player, dice=notation, character_id=cast.vex.id)


def charts(cast, **query):
    """The charts of outcomes. Each bar must open just the rolls that it counts."""
    client, found = client_of(cast.player), {}
    for chart in soup(client.get(cast.url("statistics"), query)).select(".charts section"):
        if chart.select_one("thead th").text == "Outcome":
            bars = {bar.span.text: bar for bar in chart.select(".bars a")}
            figures = {label: bar.select_one(".figure").text for label, bar in bars.items()}
            for label, bar in bars.items():
                assert len(card_ids(client.get(bar["href"]))) == int(figures[label].split()[0])
            found[chart.h2.text] = {k: v.removesuffix(" expected") for k, v in figures.items()}
    return found


def faces(cast):
    return {die.name: die.counts for die in dice_in(cast.player, Scope())}


def test_each_test_has_one_chart_across_its_versions_and_free_dice_have_their_own(d20):
    throw(d20, 10), throw(d20, 1, options={**ATTACK, "difficulty": "11"})
    revise(d20, ("total >= difficulty", "total >= difficulty + 5"), ('"Success"', '"Made it"'))
    throw(d20, 10)
    free(d20, "1d10 vs 9", 9), free(d20, "1d10", 9)

    assert charts(d20) == {
        "Check: how the tests fell": {"Made it": "1 · 0.9", "Failure": "1 · 1.1"},
        "Attack: how the tests fell": {
            "Critical Hit": "0 · 0.1",
            "Made it": "0 · 0.5",
            "Failure": "0 · 0.5",
            "Fumble": "1 · 0.1",
        },
        "Free dice against a target": {"Success": "1 · 0.2", "Failure": "0 · 0.8"},
    }
    answer = Caller(d20.player)("GET", f"statistics/?character={d20.vex.id}")
    assert answer["tally"]["expected"] == pytest.approx(0.55 + 0.5 + 0.3 + 0.2)
    kinds = [(each["test"], each["free"]) for each in answer["distributions"]]
    assert kinds == [("check", False), ("attack", False), ("", True)]
    assert [(each["name"], each["tally"]["tests"]) for each in answer["by_skill"]] == [("Lore", 3)]


def test_the_second_side_gets_an_outcome_of_the_same_test(d20):
    lost = '[[outcomes]]\nkey = "lost"\nlabel = "Lost"\ntone = "bad"\nsuccess = false\n\n'
    tie = '  { outcome = "tie", when = "total == other.total" },\n  { outcome = "failure" },'
    revise(d20, ("# In a check only", f"{lost}#"), (tie, tie.replace("failure", "lost")))
    for ogre in 20, 20, 10, 1:
        roll(d20.gm, side("Ogre", dice=[ogre]), side(d20.vex, dice=[10], skill="lore"))

    assert charts(d20, character=d20.vex.id) == {
        "Check: how the contests fell": {"Success": "1 · 1.9", "Tie": "1 · 0.2", "Lost": "2 · 1.9"}
    }
    (rivalry,) = report_on(d20.player, Scope()).rivalries
    assert (rivalry.first.name, rivalry.won, rivalry.drawn, rivalry.lost) == ("Vex", 1, 1, 2)


def test_a_test_without_odds_is_left_out_and_the_page_says_so(d20):
    # With a modifier of 1, a die of 1 would divide by zero.
    revise(d20, ('"die + rating"', '"die + 0 / (die - rating)"'))
    throw(d20, 15), throw(d20, 15, 1), throw(d20, 15, 1)

    assert charts(d20)["Check: how the tests fell"]["Success"] == "1 · 0.6"
    page = client_of(d20.player).get(d20.url("statistics"))
    assert text(page, ".notice").startswith("2 tests had no exact odds")
    assert "before Heroism points and rulings" in text(page)
    assert sum(faces(d20)["d20"]) == 3


def test_many_new_odds_make_way_and_are_worked_out_over_several_requests(d20, monkeypatch):
    for modifier in 1, 2, 2, 3, 3, 3:
        throw(d20, 10, modifier)
    monkeypatch.setattr(oddsmaker, "thread_time", iter(range(100)).__next__)  # A second for each.
    monkeypatch.setattr(oddsmaker, "MOST_WORK", 1)
    slow_work = mock.Mock(side_effect=nullcontext)
    monkeypatch.setattr(oddsmaker, "slow_work", slow_work)
    client = client_of(d20.player)

    first = client.get(d20.url("statistics"))
    assert text(first, ".notice").startswith("The odds of 1 test have yet to be worked out")
    assert "5 of 5 tests" in text(first, ".answer")
    assert slow_work.call_count == 1
    assert "6 of 6 tests" in text(client.get(d20.url("statistics")), ".answer")
    with mock.patch.object(RulebookSystem, "odds", side_effect=AssertionError):
        assert not text(client.get(d20.url("statistics")), ".notice")
    assert slow_work.call_count == 1


def test_a_point_spent_on_a_reroll_hides_no_bad_throw(d20):
    first = throw(d20, 2)
    again = luck_spend(actor=d20.player, roll_id=first.id, position=0, use="reroll", dice=[19])

    assert charts(d20)["Check: how the tests fell"] == {"Success": "0 · 0.6", "Failure": "1 · 0.5"}
    assert [face for face, count in enumerate(faces(d20)["d20"], 1) if count] == [2, 19]

    roll_void(actor=d20.gm, roll_id=again.id)
    assert (figures_on(d20.player, Scope()).tally.tests, faces(d20)) == (0, {})


def test_every_die_counts_as_its_own_kind(d100):
    free(d100, "2dF+1d3", 1, 3, 3), free(d100, "d66", 3, 5)
    free(d100, "2d6!kl1+1d4ro1", 6, 1, 2, 1, 4)
    assert faces(d100) == {
        "dF": (1, 0, 1),
        "d3": (0, 0, 1),
        "d6": (1, 1, 1, 0, 1, 1),
        "d4": (1, 0, 0, 1),
    }
    listed = Caller(d100.player).results("statistics/dice/")
    assert {each["die"]: each["faces"] for each in listed}["dF"] == FATE

    client = client_of(d100.player)
    bars = soup(client.get(d100.url("fairness"), {"die": "F"})).select(".columns a")
    assert [(bar["aria-label"], len(card_ids(client.get(bar["href"])))) for bar in bars] == [
        ("−1 fell 1 time", 1),
        ("0 fell 0 times", 0),
        ("1 fell 1 time", 1),
    ]


def test_fair_dice_look_fair_however_they_explode_and_are_picked(d100):
    with mock.patch("campaigns.systems.base.secrets") as secrets:
        secrets.randbelow = random.Random(1).randrange
        for notation in ["60d6!", "60d8rr<=3", "60d10kh10"] * 8:
            roll_free(actor=d100.player, dice=notation)
    reports = dice_in(d100.player, Scope())
    assert {die.name: die.verdict for die in reports} == dict.fromkeys(
        ["d6", "d8", "d10"], Verdict.FAIR
    )
    assert sum(die.throws for die in reports) == sum(len(s.dice) for s in d100.campaign.sides.all())


def test_figures_read_no_earlier_version_a_second_time(d20):
    """A worker keeps only so many rulebooks, and a campaign may have rolled by more."""
    for bonus in 0, 1, 2:
        throw(d20, 10)
        roll(d20.gm, side("Ogre", dice=[5]), side(d20.vex, dice=[10], skill="lore"))
        revise(d20, ("format = 1", f"format = 1 # {bonus}"))
    client = client_of(d20.player)
    queries = {"character": d20.vex.id}, {"character": d20.vex.id, "outcome": "fumble"}
    addresses = [*zip((d20.url("statistics"), d20.url("history")), queries, strict=True)]
    first = [text(client.get(*each), "main") for each in addresses]

    rules_of.cache_clear()
    assert [text(client.get(*each), "main") for each in addresses] == first
    assert rules_of.cache_info().currsize == 1
