from datetime import timedelta

import pytest
from django.utils import timezone

from bridges.actions.discord import webhook_set
from bridges.discord.posting import post_to_discord
from tests.discord.stand_in import address, stand_in
from tests.support.cast import client_of
from tests.support.html import text


@pytest.fixture(autouse=True)
def discord(monkeypatch, settings):
    """Every post of these tests goes straight to a stand-in."""
    with stand_in() as server:
        settings.ROLLBOOK_DISCORD_API = server.url
        monkeypatch.setenv("no_proxy", "*")
        yield server


@pytest.fixture
def table(two_d10, discord):
    """A campaign whose channel has been greeted and has heard nothing since."""
    webhook_set(actor=two_d10.gm, address=address(), site_url="http://rolls.test")
    post_to_discord()
    discord.calls.clear()
    discord.channel.clear()
    return two_d10


@pytest.fixture
def after(time_machine):
    """Let seconds pass on a stopped clock, and run the job."""
    time_machine.move_to(timezone.now() + timedelta(seconds=1), tick=False)

    def after(seconds):
        time_machine.shift(seconds)
        post_to_discord()

    return after


def status(table):
    return text(client_of(table.gm).get(table.url("discord_settings")), "#discord-status")
