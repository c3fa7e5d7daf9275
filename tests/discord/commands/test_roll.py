"""`/roll`."""

import pytest

from bridges.actions.discord import webhook_set
from bridges.discord.posting import post_to_discord
from bridges.models import DiscordWebhook
from campaigns.actions.campaigns import campaign_set_archived
from rolls.actions.audiences import roll_set_audience
from rolls.actions.formulas import formula_save
from rolls.actions.free_dice import roll_free
from rolls.models import Roll
from tests.discord.interactions import CHANNEL, in_discord
from tests.discord.stand_in import address
from tests.support.rolling import drawing


def rolled():
    roll = Roll.objects.get()
    return roll.sides.get().name, roll.setup["notation"], roll.label


def test_it_rolls_for_the_players_character_in_front_of_everyone(d100):
    with drawing(3, 5):
        reply = in_discord(d100.player).run("roll", dice="2d6+@Might", label="Shove")

    assert not reply.private
    assert "**Vex** · Shove" in reply.text
    assert "= 28" in reply.text
    assert rolled() == ("Vex", "2d6+@Might", "Shove")
    assert Roll.objects.get().author == d100.player


def test_a_gm_or_a_player_of_several_rolls_as_nobody_until_they_say_who(d100):
    d100.campaign.characters.create(name="Moth", player=d100.player)

    assert "**gm**" in in_discord(d100.gm).run("roll", dice="1d6").text
    assert "**player**" in in_discord(d100.player).run("roll", dice="1d6").text
    assert "**Moth**" in in_discord(d100.player).run("roll", dice="1d6", character="mo").text
    assert "**Zoë**" in in_discord(d100.gm).run("roll", dice="1d6", character="ZOE").text


def test_a_repeated_interaction_rolls_once(d100):
    reply = in_discord(d100.player).run("roll", dice="10d100")

    assert reply.again().text == reply.text
    d100.campaign.characters.create(name="Moth", player=d100.player)
    assert "rolled already" in reply.again().text
    assert Roll.objects.count() == 1


def test_a_repeat_of_a_roll_that_was_hidden_since_shows_none_of_it(d100):
    reply = in_discord(d100.player).run("roll", dice="2d6")
    roll_set_audience(actor=d100.gm, roll_id=Roll.objects.get().id, audience="gm")

    again = reply.again()

    assert (again.private, again.cards) == (True, [])
    assert "rolled already" in again.text


@pytest.mark.parametrize(
    ("who", "options", "cause"),
    [
        ("player", {"dice": "101d6"}, "100 dice"),
        ("player", {"dice": "Climb"}, "For a skill, use /test."),
        ("player", {"dice": "1d6+@Mihgt"}, "Did you mean @Might?"),
        ("player", {"dice": "1d6", "label": "x" * 201}, "200"),
        ("player", {"dice": "1d6", "character": "Zoë"}, "no character of yours called “Zoë”"),
        ("player", {"dice": "1d6", "audience": "gm"}, "Only a GM"),
        ("player", {"dice": "1d6", "audience": "all"}, "Choose one of"),
        ("player", {"dice": "9" * 6000}, "200"),
        ("spectator", {"dice": "1d6"}, "Spectators can only watch."),
    ],
)
def test_a_refusal_names_its_cause_to_the_asker_alone(d100, who, options, cause):
    reply = in_discord(getattr(d100, who)).run("roll", **options)

    assert reply.private
    assert cause in reply.text
    assert not Roll.objects.exists()


def test_the_sites_limits_hold(d100, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 1
    roll_free(actor=d100.player, dice="1d6")

    assert "Try again in" in in_discord(d100.player).run("roll", dice="1d6").text
    campaign_set_archived(actor=d100.gm, archived=True)
    assert "archived" in in_discord(d100.other_player).run("roll", dice="1d6").text
    assert Roll.objects.count() == 1


@pytest.mark.parametrize("how", ["value", "shown", "typed"])
def test_a_saved_formula_is_rolled_under_its_name(d100, how):
    formula_save(actor=d100.player, name="Longsword", dice="1d8+2", character_id=d100.vex.id)
    player = in_discord(d100.player)
    ((shown, value),) = player.suggestions("roll", "dice", dice="long").items()

    player.run("roll", dice={"value": value, "shown": shown, "typed": "LONGSWORD"}[how])

    assert shown == "Longsword · 1d8+2"
    assert rolled() == ("Vex", "1d8+2", "Longsword")


def test_a_formula_brings_its_character(d100):
    moth = d100.campaign.characters.create(name="Moth", player=d100.player)
    formula_save(actor=d100.player, name="Bite", dice="1d4", character_id=moth.id)

    assert "Did you mean Bite (Moth)?" in in_discord(d100.player).run("roll", dice="bit").text
    in_discord(d100.player).run("roll", dice="bite")

    assert rolled() == ("Moth", "1d4", "Bite")


def test_typed_dice_are_never_swapped_for_a_formula(d100):
    formula_save(actor=d100.player, name="2d6", dice="2d6+3", character_id=d100.vex.id)
    player = in_discord(d100.player)

    assert player.suggestions("roll", "dice", dice="2d6") == {"2d6": "2d6"}
    player.run("roll", dice="2d6")
    assert rolled() == ("Vex", "2d6", "")
    assert list(player.suggestions("roll", "dice")) == ["2d6 · 2d6+3", "2d6"]


@pytest.mark.parametrize(
    ("dice", "total"),
    [
        ("100d1000", "= 100000"),
        ("100d1000 # ends in \\", "= 100000"),
        ("20x 5d1000", ", ".join(["5000"] * 10)),
        ("+".join(f"20d1000[{letter * 28}]" for letter in "abcde"), "100000"),
    ],
)
def test_a_hundred_dice_and_the_longest_words_fit_with_their_total(d100, dice, total):
    d100.vex.name = "🐉*" * 50
    d100.vex.save()
    label = {} if "#" in dice else {"label": "_" * 199 + "\\"}

    with drawing(*[1000] * 100):
        reply = in_discord(d100.player).run("roll", dice=dice, **label)

    heading = reply.cards[0].splitlines()[0]
    assert heading.endswith("\\\\")
    assert reply.text.count("1000,") >= 80
    assert total in reply.text


def test_the_webhook_posts_only_what_the_channel_was_not_shown(d100, discord):
    webhook_set(actor=d100.gm, address=address(), site_url="http://rolls.test")
    post_to_discord()
    discord.channel.clear()
    DiscordWebhook.objects.update(channel=CHANNEL)
    here = in_discord(d100.player, CHANNEL)

    here.run("roll", dice="1d6", label="Shown here")
    here.run("roll", dice="1d6 vs 3", label="Told alone", audience="outcome")
    in_discord(d100.player, "123").run("roll", dice="1d6", label="Shown elsewhere")
    post_to_discord()

    posted = str(discord.channel)
    assert "Shown here" not in posted
    assert posted.count("Told alone") == posted.count("Shown elsewhere") == 1
