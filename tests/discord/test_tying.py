"""Which campaign a channel's commands are for."""

from dataclasses import replace

import pytest
from django.utils import timezone

from bridges.actions.discord_links import MOST_CHANNELS, channel_tie
from bridges.commands.access import member_of
from bridges.commands.registry import COMMANDS, Command
from bridges.commands.replies import Reply
from bridges.models import DiscordChannel
from campaigns.actions.campaigns import campaign_create, campaign_delete
from campaigns.actions.members import member_remove
from campaigns.models import Campaign
from tests.discord.interactions import CHANNEL, in_discord, new_number
from tests.support.cast import account, client_of
from tests.support.html import text

MANAGE_CHANNELS = 16


@pytest.fixture(autouse=True)
def _where(monkeypatch):
    """A command that names the campaign in which a roll would be made."""
    command = Command("where", "Where", lambda each: Reply(member_of(each).campaign.name))
    monkeypatch.setitem(COMMANDS, "where", command)


@pytest.fixture
def gm(d100):
    """In a channel that is not tied yet."""
    return in_discord(d100.gm).in_channel(new_number())


def another(user, name="Salt and Iron"):
    return campaign_create(user=user, name=name, system="d100")


def test_a_gm_ties_a_channel(gm):
    assert "has no campaign yet" in gm.run("where").text

    reply = gm.run("tie")

    assert not reply.private
    assert "now rolls for **The Long Dark**" in reply.text
    assert reply.again().text == reply.text
    assert gm.run("where").text == "The Long Dark"


def test_a_gm_of_several_chooses_among_those_that_they_run(d100, gm):
    salt = another(d100.gm.user).campaign
    another(d100.player.user, "Salt Marsh").campaign.members.create(
        user=d100.gm.user, role="player"
    )

    assert "Which campaign?" in gm.run("tie").text
    assert "no campaign of yours called" in gm.run("tie", campaign="Salt Marsh").text
    assert gm.suggestions("tie", "campaign", campaign="SALT") == {salt.name: str(salt.id)}
    for chosen in str(salt.id), " salt and  iron", "sal":
        assert salt.name in gm.run("tie", campaign=chosen).text


def test_a_player_neither_ties_nor_unties(d100):
    player = in_discord(d100.player)
    tying = player.in_channel(new_number()).run("tie", campaign=str(d100.campaign.id))

    for reply in tying, player.run("untie"):
        assert reply.private
        assert "Only a GM" in reply.text
    assert DiscordChannel.objects.get().number == CHANNEL


def test_another_campaigns_gm_cannot_take_a_channel_or_learn_whose_it_is(d100, gm):
    outsider = in_discord(another(account("outsider")), new_number()).in_channel(CHANNEL)

    for reply in map(outsider.run, ["tie", "untie", "where"]):
        assert reply.private
        assert "Long Dark" not in reply.text
    assert gm.in_channel(CHANNEL).run("where").text == "The Long Dark"


def test_whoever_manages_a_channel_in_discord_can_free_it(d100, gm):
    in_discord(another(account("squatter")), gm.channel)
    assert "tied to another campaign" in gm.run("tie").text

    replace(gm, permissions=MANAGE_CHANNELS).run("untie")

    assert "now rolls for" in gm.run("tie").text


def test_a_deleted_campaign_gives_its_channel_up(d100, gm):
    old = another(d100.gm.user)
    in_discord(old, gm.channel)
    campaign_delete(actor=old, name=old.campaign.name)

    assert "deleted this campaign" in gm.run("where").text
    assert "The Long Dark" in gm.run("tie").text


def test_a_thread_follows_its_channel_unless_it_is_tied_itself(d100, gm):
    thread = gm.in_channel(new_number(), parent=CHANNEL)
    assert thread.run("where").text == "The Long Dark"
    assert "Use /untie there" in thread.run("untie").text

    thread.run("tie", campaign=another(d100.gm.user).campaign.name)
    assert thread.run("where").text == "Salt and Iron"

    thread.run("untie")
    assert thread.run("where").text == "The Long Dark"


def test_a_removed_member_is_told_so(d100):
    player = in_discord(d100.player)
    member_remove(actor=d100.gm, member_id=d100.player.id)
    assert "A GM has removed you" in player.run("where").text


def test_the_settings_list_the_channels_and_untie_them_even_when_archived(d100, gm):
    gm.run("tie")
    Campaign.objects.update(archived_at=timezone.now())
    client = client_of(d100.gm)
    assert "#the-table" in text(client.get(d100.url("discord_channels")), "#channels")

    def untie(number):
        return text(client.post(d100.url("discord_untie"), {"channel": number}, follow=True))

    assert "The channel is untied" in untie(gm.channel)
    assert "already untied" in untie(gm.channel)
    assert "already untied" in untie("\0")
    assert DiscordChannel.objects.get().number == CHANNEL


def test_the_settings_untie_no_other_campaigns_channel(d100, gm):
    in_discord(another(d100.gm.user), gm.channel)
    client_of(d100.gm).post(d100.url("discord_untie"), {"channel": gm.channel})
    assert gm.run("where").text == "Salt and Iron"


def test_a_campaign_has_only_so_many_channels(d100, gm):
    for _ in range(MOST_CHANNELS - 1):
        channel_tie(actor=d100.gm, number=new_number())

    assert f"at most {MOST_CHANNELS} channels" in gm.run("tie").text
    assert "now rolls for" in gm.in_channel(CHANNEL).run("tie").text
