import logging
import threading
from concurrent.futures import as_completed
from unittest import mock

import pytest
from django.db import connection
from django.template import Context, Template

from bridges.actions.discord import webhook_greet, webhook_set
from bridges.discord import outbox, posting
from bridges.discord.posting import post_to_discord
from bridges.models import DiscordWebhook
from tests.discord.conftest import status
from tests.discord.stand_in import HANG_UP, OTHER_TOKEN, TOKEN, address, error
from tests.support.cast import client_of, make_cast
from tests.support.html import text
from tests.support.rolling import roll, side


def second_channel():
    cast = make_cast("d100", "Another")
    webhook_set(actor=cast.gm, address=address(OTHER_TOKEN), site_url="http://rolls.test")
    return cast


def test_a_429_is_waited_out_and_loses_nothing(table, discord, after):
    discord.answers = [(429, {"Retry-After": "7.5"})]
    roll(table.player, side(table.vex))
    after(0)
    webhook_greet(actor=table.gm)
    after(7)
    assert (len(discord.calls), discord.channel) == (1, [])
    after(1)
    assert len(discord.channel) == 2


@pytest.mark.parametrize(
    "answer",
    [
        (429, {"Retry-After": "30", "X-RateLimit-Global": "true"}),
        error(429, 0, **{"retry_after": 30.5, "global": True}),
    ],
)
def test_a_global_429_holds_every_channel(table, discord, after, answer):
    second_channel()
    discord.answers = [answer]
    after(0)
    roll(table.player, side(table.vex))
    after(29)
    assert len(discord.calls) == 1
    after(2)
    assert len(discord.channel) == 2


def test_a_spent_allowance_is_not_overdrawn(table, discord, after):
    discord.answers = [(200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "4"})]
    for seconds in (0, 3):
        roll(table.player, side(table.vex))
        after(seconds)
    assert len(discord.calls) == 1
    after(2)
    assert len(discord.channel) == 2


@pytest.mark.parametrize("failure", [500, 403, 307, HANG_UP])
def test_a_failure_is_shown_and_retried_ever_later(table, discord, after, caplog, failure):
    caplog.set_level(logging.DEBUG)
    answer = failure if failure == HANG_UP else (failure, {"Location": f"{discord.url}/moved"})
    discord.answers = [answer, answer]
    roll(table.player, side(table.vex))

    calls = []
    for seconds in (0, 9, 1, 19):
        after(seconds)
        calls.append(len(discord.calls))
    assert calls == [1, 1, 2, 2]
    assert "Posting is failing" in status(table)
    assert TOKEN not in status(table) + caplog.text

    after(1)
    assert len(discord.channel) == 1
    assert "Connected" in status(table)


def test_only_gms_are_warned(table, discord):
    def warning(viewer):
        template = Template("{% load discord %}{% discord_warning viewer %}")
        return template.render(Context({"viewer": viewer})).strip()

    assert warning(table.gm) == ""
    discord.answers = [(500, {})]
    roll(table.player, side(table.vex))
    post_to_discord()
    assert "error 500" in warning(table.gm)
    assert warning(table.player) == ""


def test_a_refused_message_does_not_block_the_next(table, discord, after):
    discord.answers = [(400, {})]
    roll(table.player, side(table.vex), label="First")
    after(0)
    assert "refused a message" in status(table)
    roll(table.player, side(table.vex), label="Second")
    after(0)
    (posted,) = discord.channel
    assert "Second" in posted


def test_channels_are_called_side_by_side(table, discord):
    second_channel()
    roll(table.player, side(table.vex))
    both_have_called = threading.Barrier(2, timeout=30)
    discord.on_call = lambda call: both_have_called.wait()
    post_to_discord()
    assert set(DiscordWebhook.objects.values_list("problem", flat=True)) == {""}
    assert len(discord.channel) == 2


def test_a_channel_that_never_answers_is_given_up_on(table, discord, monkeypatch):
    monkeypatch.setattr("bridges.discord.client.TIMEOUT", 0.05)
    released = threading.Event()
    discord.on_call, discord.answers = lambda call: released.wait(), [HANG_UP]
    roll(table.player, side(table.vex))
    post_to_discord()
    released.set()
    assert "did not answer in time" in status(table)


def test_waiting_for_discord_holds_no_connection(transactional_db, table, discord):
    second_channel()
    roll(table.player, side(table.vex))
    held = []

    def waiting(calls):
        held.append(connection.connection is not None)
        return as_completed(calls)

    with mock.patch.object(posting, "as_completed", waiting):
        post_to_discord()
    assert held == [False, False]


def test_a_fault_in_one_campaign_leaves_the_others_posting(table, discord):
    second_channel()
    roll(table.player, side(table.vex))
    with mock.patch.object(outbox, "roll_card", side_effect=KeyError):
        post_to_discord()
    assert len(discord.channel) == 1
    assert "could not write a post" in status(table)


def test_the_host_can_turn_posting_off(table, discord, settings):
    settings.ROLLBOOK_DISCORD_API = ""
    roll(table.player, side(table.vex))
    post_to_discord()
    assert (discord.calls, DiscordWebhook.objects.get().problem) == ([], "")
    assert "turned posting to Discord off" in text(
        client_of(table.gm).get(table.url("discord_settings"))
    )
