"""Of an NPC's counters players get a word at most, and of an extra no more than they saw."""

import pytest

from campaigns.access.health import gauges_of, health_of
from campaigns.actions.characters import character_introduce
from tests.api.calls import Caller
from tests.scenes.fights.support import newcomer, start
from tests.scenes.health.support import count_health, dismiss, extra, give, shift, stored
from tests.support.cast import client_of
from tests.support.html import text
from tests.support.rolling import roll, side


def fight_shown(cast):
    """To a player, on the shared display, and to a player's program."""
    pages = (cast.player, "table"), (cast.gm, "table_display")
    shown = [text(client_of(who).get(cast.url(page)), ".fight") for who, page in pages]
    return [*shown, str(Caller(cast.player)("GET", "fight/"))]


def events_told(cast):
    return sum(event.reaches(cast.player) for event in cast.campaign.events.all())


@pytest.fixture
def game(d100):
    give(count_health(d100), d100.guard, most=20)
    character_introduce(actor=d100.gm, character_id=d100.guard.id)
    return d100


@pytest.fixture
def on_stage(game):
    start(game, game.vex, game.guard)


@pytest.mark.usefixtures("on_stage")
def test_until_a_gm_chooses_players_get_nothing_not_even_that_one_is_down(game):
    player, path = Caller(game.player), f"characters/{game.guard.id}/"
    before = events_told(game), player("GET", path), fight_shown(game)
    shift(game, game.guard, -20)
    assert (events_told(game), player("GET", path), fight_shown(game)) == before
    assert health_of(game.player, stored(game.guard)) is None
    assert gauges_of(game.player, stored(game.guard)) == ()


@pytest.mark.usefixtures("on_stage")
def test_with_a_word_they_hear_only_when_the_word_changes(game):
    count_health(game, tells_word=True)
    before, told = events_told(game), []
    for _ in range(5):
        shift(game, game.guard, -4)
        told.append((health_of(game.player, stored(game.guard)), events_told(game) - before))
    assert [(gauge.word, events) for gauge, events in told] == [
        *[("Hurt", 1)] * 2,
        *[("Badly hurt", 2)] * 2,
        ("Down", 3),
    ]
    assert told[0] == told[1]


@pytest.mark.usefixtures("on_stage")
def test_the_word_is_in_the_fight_and_the_number_is_not(game):
    count_health(game, tells_word=True)
    shift(game, game.guard, -11)
    before = fight_shown(game)
    assert all("Badly hurt" in each for each in before)
    shift(game, game.guard, -5)
    assert fight_shown(game) == before


@pytest.mark.parametrize("hidden", [False, True], ids=["elsewhere", "hidden"])
def test_nor_do_they_hear_of_one_who_is_not_before_them(game, hidden):
    count_health(game, tells_word=True)
    start(game, game.vex, *[newcomer(game.guard, hidden=True)] * hidden)
    before = events_told(game)
    shift(game, game.guard, -20)
    assert events_told(game) == before


def test_an_extra_who_is_never_shown_comes_and_goes_unheard(game):
    before = events_told(game)
    lurker = extra(game, "Lurker", game.guard, health=5)
    roll(game.gm, side(lurker), audience="gm")
    dismiss(game, lurker)
    assert events_told(game) == before


def test_one_kept_for_a_secret_roll_looks_as_deleted_as_one_that_never_rolled(game):
    idle, sly = (extra(game, name, introduced=True) for name in ("Idle", "Sly"))
    roll(game.gm, side(sly), audience="gm")
    traces = []
    for each in (idle, sly):
        path, before = f"characters/{each.id}/", events_told(game)
        dismiss(game, each)
        traces.append((events_told(game) - before, Caller(game.player)("GET", path, status=404)))
    assert traces[0] == traces[1]
    assert stored(sly).retired_at
