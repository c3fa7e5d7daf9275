import pytest

from bridges.discord.posting import post_to_discord
from bridges.models import DiscordWebhook
from tests.discord.stand_in import NUMBER, TOKEN, address
from tests.support.cast import client_of
from tests.support.html import text

PATH = f"/api/webhooks/{NUMBER}/{TOKEN}"


def save(cast, **fields):
    return client_of(cast.gm).post(cast.url("discord_settings"), fields, follow=True)


@pytest.mark.parametrize(
    "pasted",
    [f" {address()}\n", f"https://ptb.discord.com{PATH}", f"https://discordapp.com{PATH}/"],
)
def test_a_gm_connects_a_channel_and_never_sees_the_address_again(d100, discord, pasted):
    response = save(d100, address=pasted, posts_rolls="on")

    webhook = DiscordWebhook.objects.get()
    assert (webhook.token, webhook.site_url) == (TOKEN, "http://testserver")
    assert (webhook.posts_rolls, webhook.posts_requests) == (True, False)
    assert "on its way" in text(response)
    assert TOKEN not in response.text
    assert discord.calls == []


@pytest.mark.parametrize(
    "pasted",
    [
        f"http://discord.com{PATH}",
        f"https://discord.com.example.invalid{PATH}",
        f"https://discord.com@example.invalid{PATH}",
        f"https://discord.com:8443{PATH}",
        f"https://example.invalid/{address()}",
        f"{address()}/../../users",
        f"{address()}/slack",
        f"{address()}?next=1",
        f"{address()}é",
        f"{address()}\0",
        address(TOKEN * 1000),
        "",
    ],
    ids=range(12),
)
def test_any_other_address_is_refused_and_not_echoed(d100, pasted):
    response = save(d100, address=pasted)

    assert response.status_code == 400
    assert text(response, "#id_address_error")
    assert TOKEN not in response.text
    assert not DiscordWebhook.objects.exists()


def test_choices_change_without_the_address(table):
    save(table, posts_requests="on")
    webhook = DiscordWebhook.objects.get()
    assert (webhook.token, webhook.posts_rolls, webhook.posts_requests) == (TOKEN, False, True)


def test_a_test_message_and_disconnecting(table, discord):
    client = client_of(table.gm)
    client.post(table.url("discord_greet"))
    post_to_discord()
    assert len(discord.channel) == 1

    client.post(table.url("discord_remove"))
    assert not DiscordWebhook.objects.exists()
    assert "webhook first" in client.post(table.url("discord_greet"), follow=True).text


@pytest.mark.parametrize("name", ["discord_settings", "discord_greet", "discord_remove"])
def test_only_gms_get_in(table, outsider, name):
    for who, status in ((table.player, 403), (table.spectator, 403), (outsider, 404)):
        assert client_of(who).get(table.url(name)).status_code == status
        assert client_of(who).post(table.url(name)).status_code == status
