"""Discord's documentation ties no status to a code, so each is tried with more than one."""

import re

import pytest

from bridges.actions.discord import webhook_greet, webhook_set
from bridges.models import DiscordWebhook
from tests.discord.conftest import status
from tests.discord.stand_in import OTHER_TOKEN, TOKEN, address, error
from tests.support.rolling import roll, side

MINUTE, DAY = 60, 86_400


def test_a_call_says_who_is_calling(table, discord, after):
    webhook_set(actor=table.gm, address=address(), site_url="https://würfel.test")
    after(0)
    assert re.fullmatch(r"DiscordBot \(https://w\S+\.test, [\d.]+\)", discord.calls[0].user_agent)
    assert len(discord.channel) == 1


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (error(404, 10015), "was deleted"),
        (error(400, 10015), "was deleted"),
        (error(401, 50027), "does not accept"),
    ],
)
def test_a_dead_webhook_is_never_called_again(table, discord, after, answer, cause):
    discord.answers = [answer]
    for seconds in (0, DAY):
        roll(table.player, side(table.vex))
        after(seconds)
    assert (len(discord.calls), DiscordWebhook.objects.get().token) == (1, "")
    assert re.match(f"Posting has stopped.*{cause}", status(table))

    webhook_set(actor=table.gm, address=address(OTHER_TOKEN), site_url="http://rolls.test")
    after(0)
    assert "Connected" in status(table)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (error(404, 10003), "cannot find the thread"),
        (error(400, 10003), "cannot find the thread"),
        (error(403, 160005), "thread is locked"),
        (error(400, 220001), "is a forum"),
        (error(400, 220002), "which thread"),
        (error(400, 220003), "only in a forum"),
        (error(400, 40067), "wants a tag"),
        (error(403, 40333), "firewall"),
        (error(403, 50013), "error 50013"),
        (error(404, 0), "error 404"),
    ],
)
def test_a_blocked_channel_keeps_its_webhook_and_its_posts(table, discord, after, answer, cause):
    discord.answers = [answer]
    for seconds in (0, 14 * MINUTE):
        roll(table.player, side(table.vex))
        after(seconds)
    assert (len(discord.calls), DiscordWebhook.objects.get().token) == (1, TOKEN)
    assert cause in status(table)
    assert "never shown" not in status(table)

    after(MINUTE)
    assert len(discord.channel) == 2
    assert "Connected" in status(table)


@pytest.mark.parametrize(("token", "follows"), [(TOKEN, True), (OTHER_TOKEN, False)])
def test_waiting_posts_follow_only_the_same_webhook(table, discord, after, token, follows):
    discord.answers = [error(404, 10003)]
    roll(table.player, side(table.vex), label="Kept")
    after(0)
    pasted = f"{address(token)}?thread_id={'7' * 18}"
    webhook_set(actor=table.gm, address=pasted, site_url="http://rolls.test")
    after(0)
    assert ("Kept" in discord.channel[-1]) == follows


def test_a_deleted_thread_is_tried_only_a_few_times_a_day(table, discord, after):
    discord.answers = [error(404, 10003)] * 100
    roll(table.player, side(table.vex))
    for _ in range(DAY // (15 * MINUTE)):
        after(15 * MINUTE)
    assert len(discord.calls) == 8


@pytest.mark.parametrize("answer", [error(400, 200000), error(403, 240000)])
def test_a_filtered_message_is_skipped_alone(table, discord, after, answer):
    discord.answers = [answer]
    roll(table.player, side(table.vex), label="First")
    after(0)
    assert "A filter in Discord" in status(table)
    assert "failing" not in status(table)
    roll(table.player, side(table.vex), label="Second")
    after(0)
    (posted,) = discord.channel
    assert "Second" in posted


@pytest.mark.parametrize(
    "answer",
    [
        (401, {}),
        (404, {}, b"<html>Not Found</html>"),
        (403, {}, b"error code: 1020"),
        (404, {}, b"[10015]"),
        (404, {}, b'{"code": [10015]}'),
        (404, {}, b"\xff"),
        (404, {}, b"[" * 50_000),
        (404, {"Content-Length": "99"}, b'{"code": 100'),
        error(404, 10015, padding="x" * 10**6),
    ],
    ids=range(9),
)
def test_a_refusal_that_is_not_discords_erases_nothing(table, discord, after, answer):
    discord.answers = [answer]
    roll(table.player, side(table.vex))
    after(0)
    assert "between this site and Discord" in status(table)
    after(10)
    assert len(discord.channel) == 1


@pytest.mark.parametrize("answer", [(500, {}), error(403, 160005), error(400, 200000)])
def test_a_test_message_shows_how_things_stand_now(table, discord, after, answer):
    discord.answers = [answer, (500, {})]
    roll(table.player, side(table.vex))
    after(0)

    webhook_greet(actor=table.gm)
    assert status(table) == "A test message is on its way to the channel."
    after(0)
    assert re.search(r"failing.* next try is on \d+ \w+, at \d\d:\d\d\.", status(table))

    webhook_greet(actor=table.gm)
    after(0)
    assert status(table).startswith("Connected")


def test_a_time_that_has_passed_is_not_promised(table, discord, after):
    discord.answers = [(500, {})]
    roll(table.player, side(table.vex))
    after(0)
    webhook_set(actor=table.gm, site_url="http://rolls.test", posts_rolls=False)
    after(DAY)
    assert "as soon as it has something to post" in status(table)
