"""A channel is told what a spectator may see, and whoever asks only what the site shows them."""

import pytest

from bridges.discord.cards import roll_card
from rolls.access.roll_view import see
from rolls.access.rolls import get_roll
from rolls.actions.formulas import formula_save
from rolls.actions.requests import request_open
from rolls.models import Audience, Request, Roll
from tests.discord.interactions import in_discord
from tests.scenes.fights.support import newcomer, start
from tests.support.rolling import SKILL, drawing, side, spec


def introduce(npc):
    npc.introduced = True
    npc.save()


@pytest.mark.parametrize("audience", [each for each in Audience if each != Audience.GM])
@pytest.mark.parametrize("way", ["roll", "test", "waiting"])
def test_only_a_roll_for_everyone_is_answered_in_the_open(cast, way, audience):
    player = in_discord(cast.player)
    if way == "waiting":
        request_open(actor=cast.gm, spec=spec(cast.gm, side(cast.vex, 7), audience=audience))
        reply = player.press(*player.run("waiting").buttons)
    else:
        what = {"dice": "1d20 vs 9"} if way == "roll" else {"skill": SKILL[cast.campaign.system]}
        reply = player.run(way, **what, audience=audience.value)

    seen = see(get_roll(cast.player, Roll.objects.get().id), cast.player)
    assert reply.private == (audience != Audience.EVERYONE)
    assert reply.cards == [roll_card(seen, "http://testserver").text]


def test_a_blind_roll_tells_its_roller_nothing(d100):
    with drawing(777):
        reply = in_discord(d100.player).run("roll", dice="1d1000 vs 5", audience="blind")

    for told in reply, reply.again():
        said = told.text.partition("[Open")[0]
        assert told.private
        assert "Only the GM sees the result." in said
        assert "777" not in said
        assert "Success" not in said


def test_a_roll_that_the_site_veils_is_not_answered_in_the_open(two_d10):
    introduce(two_d10.guard)
    player, options = in_discord(two_d10.player), {"choices": "trait: wits", "target": "gate"}

    odds = player.run("odds", of="brawl", **options)
    reply = player.run("test", skill="brawl", **options)

    assert Roll.objects.get().audience == Audience.OUTCOME
    assert reply.private
    assert "Hard" not in reply.text + odds.text
    assert "%" not in odds.text
    assert "Hard" in in_discord(two_d10.gm).run("odds", of="brawl", character="Vex", **options).text


def test_the_odds_of_a_contest_tell_nothing_of_the_other_side(d100):
    introduce(d100.guard)

    odds = in_discord(d100.player).run("odds", of="notice", opponent="gate")

    assert "hidden from you" in odds.text
    assert "Gate guard" not in odds.text
    assert "%" not in odds.text


def test_a_gms_open_roll_leaves_a_secret_target_unnamed(d100):
    reply = in_discord(d100.gm).run("test", skill="climb", character="Vex", target="gate")

    assert not reply.private
    assert "guard" not in reply.text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("roll", {"dice": "1d6", "character": "gate"}),
        ("test", {"skill": "notice", "character": "gate"}),
        ("test", {"skill": "notice", "character": "Vex", "opponent": "gate"}),
    ],
)
def test_a_secret_npc_is_shown_only_when_the_gm_says_so(d100, command, options):
    gm = in_discord(d100.gm)

    unsaid = gm.run(command, **options)

    assert unsaid.private
    assert "choose an audience" in unsaid.text
    assert Roll.objects.get().audience == Audience.GM
    assert not gm.run(command, **options, audience="everyone").private


def test_a_hidden_turn_is_not_given_away(d100):
    introduce(d100.guard)
    start(d100, newcomer(d100.guard, 9, hidden=True), newcomer(d100.vex, 5))
    gm = in_discord(d100.gm)

    reply = gm.run("test", skill="notice")

    assert reply.private
    assert "Gate guard" in reply.text
    assert gm.run("test", skill="notice", opponent="Vex", ask=True).private
    assert not Request.objects.exists()


def test_a_gms_open_request_is_answered_as_a_spectator_sees_it(d100):
    options = {"character": "gate", "opponent": "Vex", "audience": "everyone", "ask": True}

    reply = in_discord(d100.gm).run("test", skill="notice", **options)

    assert not reply.private
    assert "Someone vs Vex" in reply.text
    assert "guard" not in in_discord(d100.player).run("waiting").text


def test_a_secret_request_is_unknown_to_the_others(d100):
    options = {"character": "Vex", "audience": "blind", "ask": True, "modifier": -37}
    assert in_discord(d100.gm).run("test", skill="climb", **options).private
    listing, other = in_discord(d100.player).run("waiting"), in_discord(d100.other_player)

    assert "37" not in listing.cards[0]
    assert "Nothing waits" in other.run("waiting").text
    assert other.press(*listing.buttons).text == other.press("waiting:").text


def test_suggestions_and_refusals_tell_of_no_secret_npc_or_others_formula(d100):
    formula = formula_save(actor=d100.gm, name="Halberd", dice="1d10", character_id=d100.guard.id)
    formula_save(actor=d100.gm, name="Ambush", dice="3d6", character_id=None)
    formula_save(actor=d100.other_player, name="Dagger", dice="1d4", character_id=d100.zoe.id)
    player = in_discord(d100.player)

    assert player.suggestions("roll", "dice") == {}
    assert list(player.suggestions("roll", "character")) == ["Vex"]
    assert list(player.suggestions("test", "target")) == ["Vex", "Zoë"]
    assert player.suggestions("test", "skill", character=str(d100.guard.id)) == {}
    for name in "Gate", str(d100.guard.id):
        for option in "character", "target", "opponent":
            said = player.run("test", skill="climb", **{option: name}).text
            assert said.startswith("There is no character")
            assert "guard" not in said
    assert "1d10" not in player.run("odds", of=str(formula.id)).text
    assert player.run("roll", dice="Halberd").private
    assert not Roll.objects.exists()
