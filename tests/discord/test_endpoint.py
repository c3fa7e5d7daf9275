"""What is let in, and what becomes of a command's answer."""

import json

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404
from django.test import override_settings
from django.urls import reverse
from django.utils import timezone
from nacl.signing import SigningKey

from bridges.commands.receiving import LARGEST_BODY
from bridges.commands.registry import COMMANDS, Command, Option
from bridges.commands.replies import Button, Reply, Suggestion
from tests.discord.interactions import SETTINGS, Person, post, send, signed

PING = b'{"type": 1}'
ASH = Person("800000000000000001", "ash")


@pytest.fixture
def command(db, monkeypatch):
    def register(run=None, **rest):
        monkeypatch.setitem(COMMANDS, "try", Command("try", "Try", run, **rest))

    return register


def raising(error):
    def run(interaction):
        raise error

    return run


def test_a_ping_is_answered():
    assert send({"type": 1}) == {"type": 1}


def test_without_an_application_there_is_no_endpoint(client):
    path = reverse("discord_interactions")
    assert client.post(path, PING, "application/json", headers=signed(PING)).status_code == 404


@pytest.mark.parametrize(
    "headers",
    [
        dict,
        lambda: signed(b'{"type":1}'),
        lambda: signed(PING, key=SigningKey.generate()),
        lambda: signed(PING) | {"X-Signature-Ed25519": "not hex"},
        lambda: signed(PING) | {"X-Signature-Ed25519": "00"},
        lambda: signed(PING) | {"X-Signature-Timestamp": "1"},
        lambda: signed(PING) | {"X-Signature-Timestamp": "é"},
        lambda: signed(PING, timestamp="soon"),
        lambda: signed(PING, timestamp=int(timezone.now().timestamp()) - 400),
        lambda: signed(PING, timestamp=int(timezone.now().timestamp()) + 400),
    ],
)
def test_a_missing_wrong_or_old_signature_gets_a_401(headers):
    assert post(PING, headers()).status_code == 401


def test_nothing_is_read_before_the_signature(client):
    assert post(b"{", {}).status_code == 401
    with override_settings(**SETTINGS):
        assert client.post(reverse("discord_interactions"), {"a": "form"}).status_code == 401


@pytest.mark.parametrize(
    "body",
    [
        *(b"{", b"[]", b"\xff", b'{"type": 9}', b'{"type": 2}', b"[" * 5000),
        json.dumps(ASH.command("link") | {"id": 5}).encode(),
        json.dumps(Person("9" * 21).command("link")).encode(),
    ],
    ids=range(8),
)
def test_what_is_signed_but_no_interaction_gets_a_400(body):
    assert post(body, signed(body)).status_code == 400


def test_a_huge_body_is_refused():
    body = PING.ljust(LARGEST_BODY + 1)
    assert post(body, signed(body)).status_code == 413


def test_a_direct_message_names_its_user_elsewhere(command):
    command(lambda interaction: Reply(interaction.user_number))
    sent = ASH.command("try")
    sent["user"] = sent.pop("member")["user"]
    del sent["guild_id"]

    assert send(sent)["data"]["content"] == ASH.number


def test_text_that_cannot_be_stored_reaches_no_command(command):
    command(lambda interaction: Reply(interaction.options["text"]))
    assert ASH.run("try", text="a\0b\ud800").text == "a�b�"


def test_commands_that_have_changed_since_they_were_registered_say_so(command):
    command(options=[Option("dice", "Dice", required=True)])
    for reply in ASH.run("juggle"), ASH.run("try"), ASH.press("try:1"), ASH.press("juggle:1"):
        assert reply.private
        assert "register them again" in reply.text
    assert ASH.suggestions("juggle", "balls") == {}


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (ValidationError({"dice": "No dice.", "label": "Too long."}), "No dice. Too long."),
        (PermissionDenied("Spectators can only watch."), "Spectators can only watch."),
        (Http404("No Character matches"), "That is no longer here, so nothing was changed."),
    ],
)
def test_a_refusal_is_told_to_the_asker_alone(command, error, words):
    command(raising(error), suggest=raising(error), press=raising(error))
    for reply in ASH.run("try"), ASH.press("try:1"):
        assert (reply.private, reply.text) == (True, words)
    assert ASH.suggestions("try", "dice") == {}


def test_a_refusal_that_quotes_someone_keeps_that_as_text_and_fits(command):
    command(raising(ValidationError("**@everyone** " + "\\🎲" * 3000)))
    assert ASH.run("try").data["content"].startswith(r"\*\*\@everyone\*\* ")


def test_what_is_too_long_for_discord_is_cut(command):
    buttons = [Button("🎲" * 80, f"try:{number}") for number in range(25)]
    suggestions = [Suggestion("Left out", "x" * 101)]
    suggestions += [Suggestion(f"{number} {'🎲' * 99}", str(number)) for number in range(30)]
    command(lambda _: Reply("🎲" * 2000, buttons=buttons), suggest=lambda _: suggestions)

    assert len(ASH.run("try").buttons) == 25
    assert [*ASH.suggestions("try", "dice").values()] == [*map(str, range(25))]
