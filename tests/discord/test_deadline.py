"""The first answer needs no turn, lock or connection, and a late one reaches the right people.

Whatever holds a command up here lets go only once it has been answered, so no test reads a clock.
"""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import httpx
import pytest
from django.db import transaction
from django.urls import reverse

from accounts import queues
from accounts.queues import REQUESTS
from bridges.commands import asgi, deferred
from bridges.commands.receiving import LARGEST_BODY
from bridges.commands.registry import COMMANDS, Command
from bridges.commands.replies import Reply, Suggestion
from campaigns.actions.locking import campaign_lock
from rolls.actions.requests import request_open
from rolls.models import Roll
from tests.discord.application import discord_application
from tests.discord.interactions import SETTINGS, Person, in_discord, new_number, signed
from tests.discord.limits import check_answer
from tests.discord.stand_in import HANG_UP
from tests.support.rolling import side, spec
from tests.support.waiting import PATIENCE, wait_for

ASH = Person("800000000000000001", "ash")
DEFERRED = {"type": 5, "data": {"flags": 64}}
PUBLIC = Reply("For everyone " * 50, private=False)


class Discord:
    """Both halves: it sends interactions to the real server, and takes the late answers."""

    def __init__(self, site, application):
        self.site, self.application = site, application
        self.shown = application.shown

    def post(self, body, headers):
        url = self.site + reverse("discord_interactions")
        return httpx.post(url, content=body, headers=headers, timeout=PATIENCE, trust_env=False)

    def send(self, interaction):
        body = json.dumps(interaction).encode()
        answer = self.post(body, signed(body)).raise_for_status().json()
        check_answer(interaction["type"], answer)
        if answer["type"] in (4, 5):
            self.application.first_answer(interaction, answer)
        return answer


@pytest.fixture
def delivered(monkeypatch):
    """Wait until the site has finished with that many interactions."""
    done, answer_by = [], asgi._answer_by

    async def counted(*args):
        await answer_by(*args)
        done.append(True)

    monkeypatch.setattr(asgi, "_answer_by", counted)
    return lambda count=1: wait_for(lambda: len(done) == count, "the late answers")


@pytest.fixture
def discord(site, settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(asgi, "PATIENCE_SECONDS", 0.05)
    monkeypatch.setattr(deferred, "PAUSES", (0, 0, 0))
    with discord_application() as server:
        for name, value in {**SETTINGS, "ROLLBOOK_DISCORD_API": server.url}.items():
            setattr(settings, name, value)
        yield Discord(site, server)


class Slow:
    """A command that waits until the test lets it go."""

    def __init__(self):
        self.begun, self.go, self.reply = [], threading.Event(), PUBLIC

    def run(self, interaction):
        self.begun.append(interaction.id)
        assert self.go.wait(PATIENCE)
        if isinstance(self.reply, Exception):
            raise self.reply
        return self.reply

    def suggest(self, interaction):
        return [Suggestion(self.run(interaction).content, "late")]


@pytest.fixture
def slow(discord, monkeypatch):
    slow = Slow()
    command = Command("slow", "Slow", slow.run, suggest=slow.suggest, press=slow.run)
    monkeypatch.setitem(COMMANDS, "slow", command)
    yield slow
    slow.go.set()


@contextmanager
def lock_held(campaign):
    with transaction.atomic():
        campaign_lock(campaign.id)
        yield


def take_every_turn(discord, slow):
    """Each is another person in another server, so each gets a turn of their own."""
    for _ in range(REQUESTS.in_all):
        discord.send(Person(new_number()).command("slow") | {"guild_id": new_number()})
    wait_for(lambda: len(slow.begun) == REQUESTS.in_all, "every turn to be taken")


def test_an_answer_that_is_ready_in_time_is_the_first_and_only_one(discord, slow, monkeypatch):
    monkeypatch.setattr(asgi, "PATIENCE_SECONDS", PATIENCE)
    slow.go.set()

    assert discord.send(ASH.command("slow")) == PUBLIC.as_json()
    assert discord.application.calls == []


def test_behind_a_campaigns_lock_only_the_open_roll_reaches_the_channel(d100, discord, delivered):
    player = in_discord(d100.player)
    seen = player.command("roll", dice="2d6", label="In the open")
    secret = player.command("roll", dice="2d6", label="On the quiet", audience="private")
    with lock_held(d100.campaign):
        assert [discord.send(each) for each in (seen, secret)] == [DEFERRED] * 2
    delivered(2)

    note, card = discord.shown(seen)
    assert (note.private, card.private, "In the open" in card.text) == (True, False, True)
    (card,) = discord.shown(secret)
    assert (card.private, "On the quiet" in card.text) == (True, True)


def test_a_late_test_and_a_late_button_each_roll_once_in_the_open(d100, discord, delivered):
    request = request_open(actor=d100.gm, spec=spec(d100.gm, side(d100.vex)))
    player = in_discord(d100.player)
    button = f"waiting:{request.id}:{request.sides.get().id}"
    sent = player.command("test", skill="climb"), player.pressing(button)
    with lock_held(d100.campaign):
        assert [*map(discord.send, sent)] == [DEFERRED] * 2
    delivered(2)

    cards = [discord.shown(each)[-1] for each in sent]
    assert [(card.private, "**Vex**" in card.text) for card in cards] == [(False, True)] * 2
    assert Roll.objects.count() == 2


def test_a_late_refusal_is_private(d100, discord, delivered):
    sent = in_discord(d100.player).command("untie")
    with lock_held(d100.campaign):
        assert discord.send(sent) == DEFERRED
    delivered()

    (refusal,) = discord.shown(sent)
    assert (refusal.private, refusal.text) == (True, "Only a GM can do that.")


def test_a_repeat_rolls_once_and_is_shown_once(d100, discord, delivered):
    sent = in_discord(d100.player).command("roll", dice="2d6")
    with lock_held(d100.campaign), ThreadPoolExecutor() as pool:
        assert [*pool.map(discord.send, [sent] * 3)] == [DEFERRED] * 3
    delivered(3)

    assert Roll.objects.count() == 1
    assert [each.private for each in discord.shown(sent)] == [True, False]


def test_a_late_repeat_puts_no_secret_into_a_public_message(discord, slow, delivered, monkeypatch):
    sent = ASH.command("slow")
    slow.go.set()
    with monkeypatch.context() as patient:
        patient.setattr(asgi, "PATIENCE_SECONDS", PATIENCE)
        discord.send(sent)
    slow.go.clear()
    slow.reply = Reply("Hidden since")

    assert discord.send(sent) == DEFERRED
    slow.go.set()
    delivered(2)

    assert [each.text for each in discord.shown(sent)] == [PUBLIC.content]


def test_with_every_turn_taken_all_is_still_answered(discord, slow, delivered):
    take_every_turn(discord, slow)
    waiting, typing = ASH.command("slow"), ASH.typing("slow", "dice")

    assert discord.send({"type": 1}) == {"type": 1}
    assert discord.post(b"{}", {}).status_code == 401
    assert discord.post(b" " * (LARGEST_BODY + 1), {}).status_code == 413
    assert discord.send(typing)["data"] == {"choices": []}
    assert discord.send(waiting) == DEFERRED

    slow.go.set()
    delivered(REQUESTS.in_all + 2)
    assert discord.shown(waiting)[-1].text == PUBLIC.content
    assert typing["id"] not in slow.begun


def test_a_command_that_gets_no_turn_says_so(discord, slow, delivered, monkeypatch):
    take_every_turn(discord, slow)
    monkeypatch.setattr(queues, "PATIENCE_SECONDS", 0.5)
    sent = ASH.command("slow")

    discord.send(sent)

    (message,) = wait_for(lambda: discord.shown(sent), "the refusal")
    assert (message.private, message.text) == (True, asgi.FAILED.content)
    slow.go.set()
    delivered(REQUESTS.in_all + 1)
    assert sent["id"] not in slow.begun


def test_one_persons_commands_leave_turns_for_the_next(discord, slow, delivered):
    for _ in range(REQUESTS.in_all):
        discord.send(ASH.command("slow"))
    other = replace(ASH, number=new_number()).command("slow")
    discord.send(other)

    wait_for(lambda: other["id"] in slow.begun, "the other’s turn")
    assert len(slow.begun) <= REQUESTS.for_a_sender + 1
    slow.go.set()
    delivered(REQUESTS.in_all + 1)


def late(discord, slow, delivered, *answers):
    """The messages that a deferred command leads to, when Discord first gives those answers."""
    discord.application.answers += answers
    sent = ASH.command("slow")
    assert discord.send(sent) == DEFERRED
    slow.go.set()
    delivered()
    return discord.shown(sent)


def test_a_fault_ends_the_wait_and_tells_nothing_of_itself(discord, slow, delivered):
    slow.reply = RuntimeError("The guard is a dragon")
    (message,) = late(discord, slow, delivered)
    assert (message.private, message.text) == (True, asgi.FAILED.content)


def test_delivery_outlasts_passing_failures(discord, slow, delivered):
    overtaken, limited = (404, {"code": 10015}), (429, {"retry_after": 0.01})
    _, message = late(discord, slow, delivered, overtaken, HANG_UP, None, limited, (502, {}))
    assert (message.private, message.text) == (False, PUBLIC.content)


def test_what_the_channel_refuses_is_still_shown_to_the_asker(discord, slow, delivered, caplog):
    (message,) = late(discord, slow, delivered, None, (400, {"code": 200000}))

    assert message.text == f"{PUBLIC.content}\n{deferred.NOT_IN_THE_CHANNEL}"
    assert "Discord answered 400" in caplog.text
    assert "token-of" not in caplog.text


def test_a_message_that_the_channel_may_have_is_not_sent_again(discord, slow, delivered):
    (message,) = late(discord, slow, delivered, None, HANG_UP)

    assert discord.application.calls.count("POST") == 1
    assert message.text == f"{PUBLIC.content}\n{deferred.NOT_IN_THE_CHANNEL}"


def test_a_site_that_may_not_call_discord_never_defers(discord, slow, delivered, settings):
    settings.ROLLBOOK_DISCORD_API = ""
    assert discord.send(ASH.command("slow")) == asgi.NO_LATER_ANSWER.as_json()
    slow.go.set()
    delivered()
    assert len(slow.begun) == 1
