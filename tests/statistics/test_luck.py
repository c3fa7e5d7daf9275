"""Luck goes by the rank of each outcome, from each side's own point of view."""

from urllib.parse import urlencode

import pytest

from campaigns.systems import SYSTEMS
from rolls.statistics.viewpoints import ACTING, OPPOSING, prospects_of
from tests.api.calls import Caller
from tests.review.helpers import found
from tests.support.cast import client_of
from tests.support.html import text
from tests.support.rolling import roll, side

GOOD = {"d100": [1], "2d10": [9, 10]}
BAD = {"d100": [99], "2d10": [1, 1]}


def headline(cast, **query):
    return text(client_of(cast.gm).get(cast.url("statistics"), query), ".headline")


def api(cast, path, **query):
    return Caller(cast.gm)("GET", f"{path}/?{urlencode(query)}")


def lose_as_second_side(cast, winner, times):
    system = cast.campaign.system
    for _ in range(times):
        sides = side(winner, dice=GOOD[system]), side(cast.vex, dice=BAD[system])
        roll(cast.gm, *sides, label="lost")


def test_twenty_double_ones_are_unlucky_though_each_is_a_fade(two_d10):
    for _ in range(20):
        roll(two_d10.player, side(two_d10.vex, 3, dice=[1, 1]))  # +7 at Moderate.

    assert headline(two_d10) == "The table was unlucky, with odds that were good."
    tally = api(two_d10, "statistics")["tally"]
    assert (tally["successes"], tally["fortune"]) == (20, "as_expected")
    assert (tally["rank"], tally["luck"]) == (pytest.approx(0.15 / 2), "unlucky")


@pytest.mark.parametrize("position", [ACTING, OPPOSING])
@pytest.mark.parametrize(("system", "key"), [("d100", "opposed:65:30"), ("2d10", "opposed:-3")])
def test_fair_dice_rank_at_a_half(system, key, position):
    ends = prospects_of(SYSTEMS[system], key, position).by_stored_outcome.values()
    assert sum(end.chance * end.rank for end in ends) == pytest.approx(0.5)


def test_a_second_side_ranks_a_rout_below_a_narrow_loss():
    ends = prospects_of(SYSTEMS["2d10"], "opposed:0", OPPOSING).by_stored_outcome
    worst_first = sorted(ends, key=lambda key: ends[key].rank)
    assert worst_first == ["cool_success", "success", "fade", "glitch"]


def test_losing_every_contest_as_second_side_is_unlucky(cast):
    lose_as_second_side(cast, cast.zoe, 12)

    assert headline(cast, character=cast.vex.id).startswith("Vex was unlucky")
    assert headline(cast, character=cast.zoe.id).startswith("Zoë was lucky")


def test_an_npcs_wins_are_the_tables_losses(d100):
    lose_as_second_side(d100, d100.guard, 12)
    roll(d100.gm, side(d100.guard, dice=[1]))

    assert headline(d100).startswith("The table was unlucky")
    assert headline(d100, character=d100.guard.id).startswith("Gate guard was lucky")
    report = api(d100, "statistics")
    assert (report["own"]["tally"]["tests"], report["own"]["tally"]["successes"]) == (12, 0)
    assert (report["tally"]["tests"], report["tally"]["successes"]) == (13, 13)


def test_a_draw_is_nobodys_success_but_still_stops_the_acting_side(d100):
    roll(d100.gm, side(d100.zoe, dice=[99]), side(d100.vex, dice=[99]), label="draw")

    report = api(d100, "statistics", character=d100.vex.id)
    assert (report["own"]["tally"]["successes"], report["opposing"]["successes"]) == (0, 1)
    for character in d100.vex, d100.zoe:
        assert found(d100.gm, character=character, outcome="both_fail", success="false") == ["draw"]


def test_the_history_gives_a_characters_own_outcomes(d100):
    lose_as_second_side(d100, d100.guard, 12)
    vex, guard = d100.vex, d100.guard

    for viewer in d100.gm, d100.player:
        for lost in {"outcome": "loss"}, {"success": "false"}, {"dice_outcome": "loss"}:
            assert len(found(viewer, character=vex, **lost)) == 12
            assert found(viewer, **lost) == []
        assert found(viewer, character=vex, outcome="win") == []
    assert len(found(d100.gm, character=guard, outcome="win", success="true")) == 12


def test_the_apis_filters_give_the_acting_sides_outcome_unless_asked(d100):
    lose_as_second_side(d100, d100.guard, 1)

    def count(**query):
        return len(api(d100, "rolls", character=d100.vex.id, **query)["results"])

    assert (count(outcome="win"), count(success="true"), count(outcome="loss")) == (1, 1, 0)
    assert count(outcome="loss", point_of_view="true") == 1
