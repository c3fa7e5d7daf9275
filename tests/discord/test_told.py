"""What the answer to a command has shown is not posted to the same channel again."""

from bridges.actions.discord import webhook_set
from bridges.discord.posting import post_to_discord
from bridges.discord.told import told_in_channel
from bridges.models import DiscordWebhook
from rolls.actions.overruling import roll_void
from rolls.actions.requests import request_open
from tests.discord.stand_in import CHANNEL, address
from tests.support.rolling import roll, side, spec

ELSEWHERE = "400000000000000002"


def by_command(table, channel, label="By command"):
    made = roll(table.player, side(table.vex), label=label)
    told_in_channel(channel, [made])
    return made


def labels(discord):
    post_to_discord()
    return [text.splitlines()[0].removeprefix("**Vex** · ") for text in discord.channel]


def test_only_the_channel_that_saw_it_is_spared(table, discord):
    by_command(table, CHANNEL)
    roll(table.player, side(table.vex), label="On the site")
    by_command(table, ELSEWHERE, "Elsewhere")
    told_in_channel(CHANNEL, [by_command(table, CHANNEL)])
    told_in_channel(CHANNEL, [request_open(actor=table.gm, spec=spec(table.gm, side(table.vex)))])
    assert labels(discord) == ["On the site", "Elsewhere"]


def test_a_later_change_is_posted(table, discord):
    roll_void(actor=table.gm, roll_id=by_command(table, CHANNEL).id, reason="Cocked")
    post_to_discord()
    (text,) = discord.channel
    assert "no longer counts" in text


def test_a_webhook_that_was_moved_is_followed(table, discord):
    discord.channel_number = ELSEWHERE
    roll(table.player, side(table.vex), label="First")
    post_to_discord()
    by_command(table, ELSEWHERE)
    by_command(table, CHANNEL, "In the old one")
    assert labels(discord) == ["First", "In the old one"]


def test_a_thread_is_not_its_channel(table, discord):
    webhook_set(actor=table.gm, address=f"{address()}?thread_id={ELSEWHERE}", site_url="http://r")
    by_command(table, ELSEWHERE)
    by_command(table, CHANNEL, "Outside")
    assert labels(discord)[1:] == ["Outside"]


def test_a_channel_not_yet_known_is_taken_to_be_the_same(table, discord):
    DiscordWebhook.objects.update(channel="")
    by_command(table, ELSEWHERE)
    assert labels(discord) == []


def test_what_is_past_is_forgotten(table):
    for _ in range(3):
        post_to_discord()
        by_command(table, CHANNEL)
    assert len(DiscordWebhook.objects.get().told) == 1
