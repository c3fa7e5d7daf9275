"""A condition that lasts for rounds, as a fight goes on."""

import pytest

from campaigns.actions.sessions import scene_set
from scenes.access.conditions import conditions_seen
from scenes.actions.conditions import condition_end
from scenes.actions.fights import entry_remove, entry_update, fight_end
from scenes.actions.turns import turn_back, turn_give
from tests.api.calls import Caller
from tests.scenes.conditions.support import afresh, give, known_to
from tests.scenes.fights.support import advance, entry, newcomer, seen, set_health, start, turn
from tests.support.cast import client_of
from tests.support.html import text


@pytest.fixture
def fight(d100):
    """Three who tie, in Zoë's turn."""
    start(d100, *(newcomer(who, 10) for who in (d100.vex, d100.zoe, d100.guard)))
    advance(d100)
    return d100


def back(cast):
    turn_back(actor=cast.gm, ending=seen(cast.gm).turn)


def ends_at(cast):
    """The turn at whose start the last condition has gone."""
    for _ in range(12):
        if not known_to(cast.gm):
            return turn(cast.gm)
        advance(cast)
    return None


@pytest.mark.parametrize("rounds", [1, 2])
def test_it_ends_as_the_same_entrys_turn_starts(fight, rounds):
    body = {"name": "Dazed", "modifier": -10, "rounds": rounds}
    Caller(fight.gm)("POST", f"characters/{fight.vex.id}/conditions/", body, 201)
    assert ends_at(fight) == (1 + rounds, "Zoë")


def test_the_fights_panel_shows_the_rounds_that_are_left(fight):
    give(fight, fight.vex, "Dazed", -10, rounds=2)
    advance(fight, 3)
    table = client_of(fight.player).get(fight.url("table"))
    assert text(table, "#fight .condition") == "Dazed −10 1 round"
    assert not text(table, "#conditions")


def test_back_brings_back_only_what_that_turn_ended(fight):
    give(fight, fight.vex, "Long gone", rounds=1)
    give(fight, fight.vex, "Dazed", rounds=2)
    cured = give(fight, fight.vex, "Cured", rounds=2)
    condition_end(actor=fight.gm, condition_id=cured.id)
    assert ends_at(fight) == (3, "Zoë")
    back(fight)
    assert known_to(fight.gm) == ["Dazed"]
    assert ends_at(fight) == (3, "Zoë")


def test_taking_back_the_turn_that_gave_it_does_not_shorten_it(fight):
    give(fight, fight.vex, "Dazed", rounds=1)
    back(fight)
    assert conditions_seen(afresh(fight.gm)).in_force[0].rounds == 1
    assert ends_at(fight) == (2, "Zoë")


def test_an_interruption_is_no_new_turn(fight):
    give(fight, fight.vex, "Dazed", rounds=1)
    turn_give(actor=fight.gm, entry_id=entry(fight, "Gate guard").id)
    assert ends_at(fight) == (2, "Zoë")


def test_it_ends_where_one_who_is_down_is_skipped(fight):
    give(fight, fight.vex, "Dazed", rounds=1)
    set_health(fight, fight.zoe.id, 0)
    assert ends_at(fight) == (2, "Gate guard")


def test_it_follows_an_entry_that_is_moved(fight):
    give(fight, fight.vex, "Dazed", rounds=1)
    advance(fight)
    first = {"before": entry(fight, "Vex").id}
    entry_update(actor=fight.gm, entry_id=entry(fight, "Zoë").id, changes=first)
    assert advance(fight) == (2, "Zoë")
    assert not known_to(fight.gm)


@pytest.mark.parametrize("turns_later", [0, 1, 2])
def test_it_ends_where_a_removed_entrys_turn_would_have_been(fight, turns_later):
    give(fight, fight.vex, "Dazed", rounds=1)
    advance(fight, turns_later)
    entry_remove(actor=fight.gm, entry_id=entry(fight, "Zoë").id)
    assert ends_at(fight) == (2, "Gate guard")


def test_or_where_players_would_have_seen_that_of_one_who_hides(fight):
    give(fight, fight.vex, "Dazed", rounds=1)
    entry_update(actor=fight.gm, entry_id=entry(fight, "Zoë").id, changes={"hidden": True})
    assert ends_at(fight) == (2, "Gate guard")


def test_one_from_before_the_fight_counts_from_its_first_turn(d100):
    give(d100, d100.zoe, "Hasted", rounds=1)
    start(d100, d100.vex, d100.zoe)
    assert ends_at(d100) == (2, "Vex")


def test_rounds_outlast_a_scene_and_end_with_the_fight(fight):
    give(fight, fight.vex, "Dazed", rounds=5)
    give(fight, fight.vex, "Cursed")
    scene_set(actor=fight.gm, scene="On the roof")
    assert known_to(fight.gm) == ["Dazed", "Cursed"]
    fight_end(actor=fight.gm)
    assert known_to(fight.gm) == ["Cursed"]


def test_a_copy_takes_its_conditions_with_it(d100):
    start(d100, d100.vex, "Rat")
    rat = d100.campaign.characters.get(name="Rat")
    give(d100, rat, "Prone")
    fight_end(actor=d100.gm)
    assert not known_to(d100.gm)
    assert not d100.campaign.characters.filter(id=rat.id).exists()
