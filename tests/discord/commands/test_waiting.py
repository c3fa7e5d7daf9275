"""`/waiting`, and its buttons."""

from uuid import uuid4

import pytest

from rolls.actions.requests import request_cancel, request_open
from rolls.models import Roll
from rolls.specs import SideSpec
from tests.discord.interactions import in_discord
from tests.support.cast import client_of
from tests.support.rolling import side, spec


def ask(actor, *sides, **fields):
    return request_open(actor=actor, spec=spec(actor, *sides, **fields))


def test_a_button_answers_its_request_once(any_game):
    ask(any_game.gm, side(any_game.vex), side(any_game.zoe), opposed=False, label="The wall")
    player = in_discord(any_game.player)

    listing = player.run("waiting")
    (button,) = listing.buttons
    reply = player.press(button)

    assert listing.private
    assert button["label"] == "1. Vex: The wall"
    assert not reply.private
    assert "**Vex** · The wall" in reply.text
    assert reply.again().text == reply.text
    second = player.press(button)
    assert (second.private, second.text) == (True, "player has already answered for Vex.")
    assert Roll.objects.count() == 1
    assert "Nothing waits" in player.run("waiting").text


def test_a_button_does_nothing_for_someone_else_or_once_it_is_stale(d100):
    request = ask(d100.gm, side(d100.vex))
    player = in_discord(d100.player)
    (button,) = player.run("waiting").buttons

    assert "someone else’s" in in_discord(d100.other_player).press(button).text
    assert "Spectators" in in_discord(d100.spectator).press(button).text
    request_cancel(actor=d100.gm, request_id=request.id)
    assert "cancelled" in player.press(button).text
    assert not Roll.objects.exists()


@pytest.mark.parametrize("rest", ["", ":x:y", f":{uuid4()}:{uuid4()}"], ids=["none", "bad", "gone"])
def test_a_button_for_no_request_says_so(d100, rest):
    assert "no longer waits" in in_discord(d100.player).press(f"waiting{rest}").text


def test_a_contest_is_thrown_when_its_last_side_answers(d100):
    ask(d100.gm, side(d100.vex), side(d100.zoe))
    first, second = in_discord(d100.player), in_discord(d100.other_player)

    early = first.press(*first.run("waiting").buttons)
    assert early.private
    assert "once every side has" in early.text
    assert "Vex vs Zoë" in second.press(*second.run("waiting").buttons).text


def test_a_side_that_needs_a_number_gets_a_link_to_its_form(d100):
    ask(d100.player, side(d100.vex), SideSpec(name="The river"))

    (button,) = in_discord(d100.gm).run("waiting").buttons

    assert "custom_id" not in button
    assert b"The river" in client_of(d100.gm).get(button["url"]).content


def test_so_does_one_that_cannot_be_rolled_as_it_was_asked(d100):
    ask(d100.gm, side(d100.vex)).sides.update(picks={"skill": "since-removed"})

    (button,) = in_discord(d100.player).run("waiting").buttons

    assert "custom_id" not in button


@pytest.mark.parametrize(("name", "is_cut"), [("Rat", False), ("*" * 97, True)])
def test_more_requests_than_fit_are_counted_and_linked_to(d100, name, is_cut):
    crowd = [d100.campaign.characters.create(name=name, player=d100.player) for _ in range(30)]
    ask(d100.gm, *map(side, crowd), opposed=False, label=name * 2)

    listing = in_discord(d100.player).run("waiting")

    shown = len(listing.buttons)
    assert (shown < 25) == is_cut
    assert len(listing.cards[0].splitlines()) == shown
    assert f"The newest {shown} of 30" in listing.text
    assert d100.url("open_requests") + "?mine" in listing.text


def test_an_answer_that_makes_more_rolls_than_fit_says_where_the_rest_are(d100):
    rats = [d100.campaign.characters.create(name=f"Rat {n}", is_npc=True) for n in range(12)]
    ask(d100.gm, side(d100.vex), *map(side, rats))
    player = in_discord(d100.player)

    reply = player.press(*player.run("waiting").buttons)

    assert len(reply.cards) == 10
    assert "The log has 2 more." in reply.text
