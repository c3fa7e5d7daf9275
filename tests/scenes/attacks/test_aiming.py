"""The target on the roll form, without script."""

import pytest

from rolls.actions.requests import request_open
from rolls.models import Request, Roll
from rolls.specs import SideSpec
from tests.scenes.attacks.support import HIT, introduced, weapon
from tests.scenes.fights.support import newcomer, start
from tests.support.cast import client_of, make_cast
from tests.support.html import form_data, soup, text
from tests.support.rolling import SKILL, drawing, spec


def send(cast, member, fields, query=""):
    client = client_of(member)
    form = soup(client.get(cast.url("table") + query)).select_one("#panel-form")
    return client.post(form["action"], form_data(form) | fields | {"intent": "roll"})


def targets(cast, member):
    page = soup(client_of(member).get(cast.url("table")))
    return [label.get_text(strip=True) for label in page.select("#targets label")]


def test_targets_are_offered_only_with_a_weapon_and_only_those_one_knows(d100):
    assert targets(d100, d100.player) == []
    weapon(d100)
    assert targets(d100, d100.player) == ["Zoë", "Vex", "No target"]
    assert targets(d100, d100.gm) == ["Gate guard", "Zoë", "Vex", "No target"]


def test_an_unknown_target_is_refused_like_one_that_has_gone(d100):
    refused = send(d100, d100.player, {"test": weapon(d100).id, "target": d100.guard.id})
    assert "no longer in play" in text(refused, "#targets")
    assert "Gate guard" not in refused.text
    assert not Roll.objects.exists()


def test_a_target_and_dice_left_out_of_sight_do_not_count(game):
    weapon(game)
    left = {"target": game.zoe.id, "sides.0.amount_dice": "nonsense"}
    send(game, game.player, {"test": SKILL[game.campaign.system], **left})
    assert Roll.objects.get().target is None


def test_an_opposed_attack_challenges_its_target_and_a_gm_rolls_both(game):
    attack = {"test": weapon(game, opposed=True).id, "target": introduced(game.guard).id}
    assert "needs an opponent" in text(send(game, game.player, attack | {"target": ""}), "#targets")
    send(game, game.player, attack | {"sides.0.amount_dice": "4"})
    own, other = Request.objects.get(closed_at=None, opposed=True).side_list
    assert (own.amount_dice, other.character, Roll.objects.count()) == ([4], game.guard, 0)
    send(game, game.gm, attack)
    assert Roll.objects.get(opposed=True).target == game.guard


def test_the_difficulty_is_read_from_the_target_and_stays_hidden(two_d10):
    attack = {"test": weapon(two_d10, options={"trait": "wits"}).id}
    assert "Choose the NPC" in text(send(two_d10, two_d10.player, attack), "#targets")
    send(two_d10, two_d10.player, attack | {"target": introduced(two_d10.guard).id})
    made = Roll.objects.get()
    assert (made.setup["difficulty"], made.against, made.audience) == (
        "hard",
        two_d10.guard,
        "outcome",
    )


def test_a_request_names_its_target_and_takes_the_amounts_dice(game):
    fields = {"saved_test": weapon(game).id, "target": introduced(game.guard).id}
    request_open(actor=game.gm, spec=spec(game.gm, SideSpec(game.vex.id), **fields))
    client = client_of(game.player)
    prompt = soup(client.get(game.url("table"))).select_one(".prompt")
    assert "At Gate guard" in prompt.text
    assert "Damage dice" in prompt.text
    with drawing(*HIT[game.campaign.system]):
        client.post(prompt["action"], form_data(prompt) | {"amount_dice": "6"})
    assert Roll.objects.values_list("amount", "target").get() == (8, game.guard.id)


@pytest.mark.parametrize(("name", "amount"), [("vex", 8), ("zoe", 3)])
def test_the_party_tab_takes_each_ones_amount_dice(d100, name, amount):
    fields = {"test": weapon(d100).id}
    for character, die in (d100.vex, "6"), (d100.zoe, "1"):
        fields |= {f"dice.{character.id}": "20", f"amount_dice.{character.id}": die}
    send(d100, d100.gm, fields, "?panel=party")
    assert Roll.objects.get(sides__character=getattr(d100, name)).amount == amount


def test_a_gm_whose_fight_has_no_weapon_is_shown_where_to_make_one(d100):
    def links(member):
        page = soup(client_of(member).get(d100.url("table")))
        return [link["href"] for link in page.select("#tests a")]

    assert links(d100.gm) == []
    start(d100, d100.vex)
    assert (links(d100.gm), links(d100.player)) == ([d100.url("saved_test_create")], [])
    weapon(d100)
    assert links(d100.gm) == []


@pytest.mark.parametrize(("system", "follows"), [("dice", True), ("d100", False)])
def test_the_dice_tab_follows_the_turn_where_a_game_has_no_tests(db, system, follows):
    cast = make_cast(system)
    start(cast, newcomer(cast.guard, 9, hidden=True), cast.vex)
    page = soup(client_of(cast.gm).get(cast.url("table") + "?panel=dice"))
    sent = form_data(page.select_one("#panel-form"))
    assert (sent["character"] == [str(cast.guard.id)]) == (sent["audience"] == ["gm"]) == follows
