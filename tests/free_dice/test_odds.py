"""The odds of free dice, as a chart and for programs."""

import pytest

from campaigns.systems.free_dice import FREE_DICE
from campaigns.systems.values import Term, Throw
from engine import notation
from engine.chances import distribution
from rolls.table.dice.chart import MOST_BARS, chart_of
from rolls.table.dice.odds import Goal
from tests.api.calls import Caller


def chart(dice, goal=None):
    return chart_of(distribution(notation.parse(dice)), goal)


@pytest.mark.parametrize(
    "dice", ["1d1", "d2", "4dF", "d66", "2d6*5", "3d6!", "-3d6!", "d101", "d1000", "d100*d100"]
)
def test_a_chart_fits_its_box_and_leaves_next_to_nothing_out(dice):
    drawn = chart(dice)
    assert len(drawn.bars) <= MOST_BARS
    assert sum(bar.chance for bar in drawn.bars) == pytest.approx(1, abs=0.001)
    assert max(bar.height for bar in drawn.bars) == pytest.approx(100)
    assert all(bar.x >= 0 and bar.x + bar.width <= 100 for bar in drawn.bars)
    assert drawn.marks
    assert all(0 < x < 100 for _, x in drawn.marks)


def test_a_target_splits_the_bar_that_it_falls_in_and_a_flat_chart_stays_flat():
    bars = chart("d1000", Goal(">=", 504)).bars
    assert [(bar.first, bar.last, bar.succeeds) for bar in bars[50:52]] == [
        (501, 503, False),
        (504, 510, True),
    ]
    assert {round(bar.height) for bar in bars} == {100}


def test_a_program_gets_the_reading_and_the_exact_odds(d100):
    body = {"notation": "2x 2d2+@might vs 23 # Heave", "character": str(d100.vex.id)}
    odds = Caller(d100.player, read_only=True)("POST", "odds/free/", body)
    assert odds.pop("words").startswith("Roll 2 d2s")
    assert odds == {
        "notation": "2x 2d2 + @might vs 23",
        "label": "Heave",
        "repeats": 2,
        "terms": [{"label": "Might", "value": 20, "kind": "attribute"}],
        "target": 23,
        "distribution": {
            "lowest": 22,
            "highest": 24,
            "mean": 23,
            "success": 0.75,
            "success_fraction": "3/4",
            "totals": [
                {"total": 22, "probability": 0.25, "fraction": "1/4"},
                {"total": 23, "probability": 0.5, "fraction": "1/2"},
                {"total": 24, "probability": 0.25, "fraction": "1/4"},
            ],
        },
    }


def test_a_program_is_told_of_no_odds_a_mistake_or_a_closed_sheet(d100):
    player = Caller(d100.player)
    assert player("POST", "odds/free/", {"notation": "100d1000kh50"})["distribution"] is None
    assert player.refused("POST", "odds/free/", {"notation": "2d"})[0] == "notation"
    body = {"notation": "d1+@Senses", "character": str(d100.guard.id)}
    assert player.refused("POST", "odds/free/", body)[0] == "character"


@pytest.mark.parametrize("value", [-2, 0, 3])
@pytest.mark.parametrize(
    "dice",
    [
        "1d20+@A adv vs 12",
        "-@A+2d6[fire]*@A vs <5",
        "d66 vs 40-@A",
        "(@A+3)d6 vs 3",
        "4d10>=7f1 vs @A",
        "{1d8!, 1d6!}kh1-@A/2 vs 4",
    ],
)
def test_an_odds_key_gives_the_odds_that_the_tab_showed(dice, value):
    throw = Throw([Term(label="A", value=value, kind="skill")])
    odds = FREE_DICE.odds(FREE_DICE.odds_key({"notation": dice}, [throw]))
    assert odds["success"] == distribution(notation.parse(dice), {"A": value}).success
