"""Maximums, stopping at 0, and who is down."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.access.health import health_of
from campaigns.actions.characters import character_copy, character_update
from campaigns.actions.lists import counter_create, counter_remove, counter_rename, counter_update
from campaigns.models import Character
from tests.api.calls import Caller
from tests.archive.support import KEPT, exported, imported
from tests.scenes.health.support import count_health, down, give, shift, stored
from tests.support.cast import account, client_of
from tests.support.html import filled, soup, text


@pytest.fixture
def game(d100):
    return count_health(d100)


def test_a_shift_says_how_far_it_went_so_that_it_can_be_taken_back(any_game):
    cast = count_health(any_game, stops_at_zero=True)
    give(cast, cast.vex, most=30)
    assert shift(cast, cast.vex, -50) == -30
    assert down(cast.vex)
    assert shift(cast, cast.vex, -5) == 0
    assert shift(cast, cast.vex, 30) == 30
    assert not down(cast.vex)


def test_healing_stops_at_the_maximum_and_damage_goes_below_zero_unless_chosen(game):
    give(game, game.vex, 25, 30)
    assert [shift(game, game.vex, amount) for amount in (10, 10, -50)] == [5, 0, -50]
    assert stored(game.vex).counters == {"health": -20}


def test_one_who_was_below_zero_before_it_stopped_there_does_not_jump(game):
    give(game, game.vex, -4)
    count_health(game, stops_at_zero=True)
    assert [shift(game, game.vex, amount) for amount in (-3, 1)] == [0, 1]


def test_health_that_was_never_filled_in_fells_nobody(game):
    give(game, game.vex, 0)
    assert not down(game.vex)
    shift(game, game.vex, -5)
    assert not down(game.vex)
    shift(game, game.vex, 5)
    assert not down(game.vex)
    assert health_of(game.gm, stored(game.vex)) is None


def test_health_from_before_there_were_maximums_still_runs_out(game):
    Character.objects.filter(id=game.vex.id).update(counters={"health": 12})
    assert shift(game, game.vex, -12) == -12
    assert down(game.vex)
    character_update(actor=game.gm, character_id=game.vex.id, counters={"health": None})
    assert not down(game.vex)


def test_another_counter_at_zero_fells_nobody_and_its_maximum_does_not_fill_it(game):
    counter_create(actor=game.gm, name="Stress")
    give(game, game.vex, most=9, key="stress")
    assert stored(game.vex).counters == {"stress": 0}
    shift(game, game.vex, 3, "stress")
    shift(game, game.vex, -3, "stress")
    assert not down(game.vex)


@pytest.mark.parametrize(
    ("most", "words"),
    [
        (10, ["Unhurt", "Hurt", "Hurt", "Badly hurt", "Badly hurt", "Down", "Down"]),
        (None, ["Unhurt", "Hurt", "Hurt", "Badly hurt", "Badly hurt", "Down", "Down"]),
        (12, ["Hurt", "Hurt", "Badly hurt", "Badly hurt", "Badly hurt", "Down", "Down"]),
    ],
)
def test_the_word_goes_by_the_maximum_or_else_the_highest_so_far(game, most, words):
    found = []
    for value in (10, 9, 6, 5, 1, 0, -1):
        give(game, game.guard, value, most)
        found.append(health_of(game.gm, game.guard).word)
    assert found == words


def health_key(cast):
    cast.campaign.refresh_from_db()
    return cast.campaign.health and cast.campaign.health.key


def test_the_usual_name_says_which_counter_is_health_until_a_gm_chooses(d100):
    gm = d100.gm
    counter_create(actor=gm, name="Money")
    assert health_key(d100) is None
    counter_rename(actor=gm, key="money", name="Hit Points")
    counter_rename(actor=gm, key="money", name="Vigour")
    counter_create(actor=gm, name="HP")
    assert health_key(d100) == "money"
    counter_create(actor=gm, name="Wounds", is_health=True)
    assert health_key(d100) == "wounds"
    counter_update(actor=gm, key="wounds", is_health=False)
    assert health_key(d100) is None


def test_a_campaign_from_the_first_release_has_its_health(db):
    gm = imported(account("gm"), (KEPT / "v1-d100.rollbook").read_bytes())
    assert gm.campaign.health.name == "Health"
    assert not any(map(down, gm.campaign.characters.all()))


@pytest.mark.parametrize(
    ("edit", "field", "problem"),
    [
        ({"counters": {"health": 31}}, "counters.health", "above its maximum of 30"),
        ({"counters": {"health": -1}}, "counters.health", "stops at 0"),
        ({"maximums": {"health": 0}}, "maximums.health", "from 1 to"),
        ({"maximums": {"mana": 3}}, "maximums.mana", "no such counter"),
    ],
)
def test_a_typed_value_is_held_to_the_same_bounds(game, edit, field, problem):
    give(count_health(game, stops_at_zero=True), game.vex, most=30)
    with pytest.raises(ValidationError) as refusal:
        character_update(actor=game.player, character_id=game.vex.id, **edit)
    assert problem in refusal.value.message_dict[field][0]


def test_a_lower_maximum_takes_the_value_along_and_a_higher_one_heals_nothing(game):
    give(game, game.vex, most=30)
    give(game, game.vex, most=20)
    give(game, game.vex, most=40)
    assert game.vex.counters == {"health": 20}
    log = game.vex.changes.filter(label="Health maximum").order_by("created_at")
    assert list(log.values_list("before", "after")) == [("", "30"), ("30", "20"), ("20", "40")]


def test_a_new_counter_of_a_removed_ones_name_starts_afresh(game):
    give(game, game.vex, most=30)
    shift(game, game.vex, -30)
    counter_remove(actor=game.gm, key="health")
    counter_create(actor=game.gm, name="Health")
    assert not down(game.vex)
    assert stored(game.vex).maximums == {}


def test_a_copy_and_an_archive_keep_it_all(game):
    count_health(game, stops_at_zero=True, tells_word=True)
    give(game, game.guard, 4, 11)
    give(game, game.vex, 12)
    shift(game, game.vex, -12)
    assert character_copy(actor=game.gm, character_id=game.guard.id).maximums == {"health": 11}
    moved = imported(account("heir"), exported(game.gm)).campaign
    assert moved.health == game.campaign.health
    assert moved.characters.get(name="Gate guard").maximums == {"health": 11}
    assert down(moved.characters.get(name="Vex"))


def test_the_sheet_takes_a_maximum_and_shows_its_bar(game):
    client, address = client_of(game.player), game.url("character_edit", game.vex.id)
    page = client.post(
        address, filled(client.get(address)) | {"maximums.health": "24"}, follow=True
    )
    assert text(page, "#count-health") == "24/24"
    assert soup(page).select_one("#count-health progress")["max"] == "24"
    refused = client.post(address, filled(client.get(address)) | {"counters.health": "25"})
    assert filled(refused)["counters.health"] == "25"
    assert "above its maximum of 24" in text(refused, ".counter-fields .field:first-child")


def test_a_gm_chooses_how_a_counter_works_on_its_page(game):
    client, address = client_of(game.gm), game.url("counter_edit", "health")
    shown = filled(client.get(address))
    assert "is_health" in shown
    client.post(address, shown | {"stops_at_zero": "on", "tells_word": "on"})
    game.campaign.refresh_from_db()
    assert (game.campaign.health.stops_at_zero, game.campaign.health.tells_word) == (True, True)
    client.post(address, {k: v for k, v in filled(client.get(address)).items() if k != "is_health"})
    assert health_key(game) is None


def test_the_api_sets_and_gives_it_all(two_d10):
    gm, vex = Caller(two_d10.gm), f"characters/{two_d10.vex.id}/"
    made = gm("POST", "counters/", {"name": "Health", "stops_at_zero": True}, 201)
    assert (made["is_health"], made["stops_at_zero"], made["tells_word"]) == (True, True, False)
    assert gm("PATCH", "counters/health/", {"tells_word": True}) == made | {"tells_word": True}
    assert gm("PATCH", vex, {"maximums": {"health": 9}})["counters"] == {"health": 9}
    felled = gm("POST", f"{vex}adjust-counter/", {"counter": "health", "amount": -50})
    assert (felled["counters"], felled["down"]) == ({"health": 0}, True)
    assert gm.refused("PATCH", vex, {"counters": {"health": 10}})[0] == "counters.health"
    assert gm("PATCH", vex, {"maximums": {"health": None}})["maximums"] == {}
