"""What the host sets up."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from bridges.commands.registering import RegisteringError, register_commands
from rollbook.environment import discord_application as read_settings
from tests.discord.application import discord_application
from tests.discord.interactions import APPLICATION, SECRET, SETTINGS
from tests.discord.stand_in import HANG_UP
from tests.support.processes import new_site, shared_with_tests

PUBLIC = "https://rolls.example.org"
NAMES = {"link", "unlink", "tie", "untie", "roll", "test", "waiting", "odds"}


@pytest.fixture
def application(settings):
    with discord_application() as server:
        for name, value in {**SETTINGS, "ROLLBOOK_DISCORD_API": server.url}.items():
            setattr(settings, name, value)
        yield server


def test_every_command_is_registered_within_discords_limits(application):
    register_commands(PUBLIC)
    assert {command["name"] for command in application.commands} == NAMES


@pytest.mark.parametrize(
    ("secret", "words"),
    [("", "Set ROLLBOOK_DISCORD_CLIENT_SECRET first"), ("wrong", "not a bot’s token")],
)
def test_a_missing_or_wrong_secret_is_named(application, settings, secret, words):
    settings.ROLLBOOK_DISCORD_CLIENT_SECRET = secret
    with pytest.raises(RegisteringError, match=words):
        register_commands(PUBLIC)
    assert application.commands == []


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ([HANG_UP], "Cannot reach Discord"),
        ([(200, "A proxy’s page")], "It gave no reason"),
        ([None, (429, {"retry_after": 12.5})], "Try again in 12.5 seconds"),
        ([None, (403, {"message": "Missing Access"})], r"the commands \(403\). Missing Access"),
    ],
)
def test_a_failure_gives_its_cause(application, answers, words):
    application.answers += answers
    with pytest.raises(RegisteringError, match=words):
        register_commands(PUBLIC)


@pytest.mark.parametrize("name", ["ROLLBOOK_DISCORD_APPLICATION_ID", "ROLLBOOK_DISCORD_PUBLIC_KEY"])
@pytest.mark.parametrize("value", ["", SECRET])
def test_a_bad_setting_is_named_and_not_repeated(monkeypatch, name, value):
    for each, its_value in (SETTINGS | {name: value}).items():
        monkeypatch.setenv(each, its_value)
    with pytest.raises(ImproperlyConfigured, match=name) as caught:
        read_settings()
    assert SECRET not in str(caught.value)


@pytest.mark.slow
def test_the_command_says_what_to_do_next(transactional_db, application):
    env = {**shared_with_tests(), **SETTINGS, "ROLLBOOK_DISCORD_API": application.url}
    with new_site(env | {"ROLLBOOK_URL": PUBLIC}) as site:
        result = site.run("discord", "register")

    assert len(application.commands) == len(NAMES)
    assert f"{PUBLIC}/discord/interactions/" in result.stdout
    assert f"client_id={APPLICATION}&scope=applications.commands" in result.stdout
    assert SECRET not in result.stdout + result.stderr
