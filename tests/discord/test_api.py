from accounts.models import SpentKey
from bridges.discord.posting import post_to_discord
from bridges.models import DiscordChannel, DiscordUser
from tests.api.calls import Caller
from tests.api.routes import operations
from tests.discord.interactions import CHANNEL, in_discord
from tests.discord.stand_in import NUMBER, TOKEN, address, error
from tests.support.cast import make_cast
from tests.support.rolling import roll, side


def test_a_gm_connects_chooses_and_disconnects(two_d10, discord):
    gm = Caller(two_d10.gm)
    assert gm.refused("GET", "discord/", status=404) == (None, "no_webhook")
    assert gm.refused("PATCH", "discord/", {"posts_story": True}, 404) == (None, "no_webhook")
    connected = gm("PUT", "discord/", {"address": address(), "posts_story": True})
    assert (connected["status"], connected["posts_rolls"]) == ("testing", True)
    post_to_discord()
    assert (gm("GET", "discord/")["status"], len(discord.calls)) == ("connected", 1)

    chosen = gm("PATCH", "discord/", {"posts_rolls": False})
    assert (chosen["posts_rolls"], chosen["posts_story"]) == (False, True)
    roll(two_d10.player, side(two_d10.vex))
    post_to_discord()
    assert len(discord.calls) == 1
    gm("DELETE", "discord/", status=204)
    gm("GET", "discord/", status=404)


def test_the_address_is_never_given_back(two_d10):
    gm = Caller(two_d10.gm)
    answers = [
        gm("PUT", "discord/", {"address": address()}, Idempotency_Key="connect"),
        gm("PUT", "discord/", {"address": f"{address()} oops"}, 400),
        gm("GET", "discord/"),
        gm("POST", "discord/test/"),
        SpentKey.objects.values().get(),
    ]
    assert answers[1]["errors"][0]["field"] == "address"
    assert (TOKEN in str(answers), NUMBER in str(answers)) == (False, False)


def test_choosing_keeps_where_links_lead(table):
    changed = Caller(table.gm)("PATCH", "discord/", {"posts_story": True})
    assert changed["site_url"] == "http://rolls.test"


def test_a_test_message_shows_how_posting_stands(table, discord, settings):
    gm, statuses = Caller(table.gm), []
    discord.answers += [error(500, 0), error(404, 10015)]
    for _ in range(2):
        assert gm("POST", "discord/test/")["status"] == "testing"
        post_to_discord()
        statuses.append(gm("GET", "discord/"))
    assert [each["status"] for each in statuses] == ["failing", "gone"]
    assert all(each["problem"] for each in statuses)
    gm("POST", "discord/test/", status=400)
    settings.ROLLBOOK_DISCORD_API = ""
    assert gm("GET", "discord/")["status"] == "off"


def test_no_test_message_is_asked_for_without_a_webhook(two_d10):
    assert Caller(two_d10.gm).refused("POST", "discord/test/", status=404) == (None, "no_webhook")


def test_a_gm_unties_only_the_campaigns_own_channels(two_d10):
    in_discord(two_d10.gm)
    in_discord(make_cast("d100").gm, channel="77")
    gm = Caller(two_d10.gm)
    assert [each["number"] for each in gm.results("discord/channels/")] == [CHANNEL]
    for other in "77", "general":
        gm("DELETE", f"discord/channels/{other}/", status=404)
    gm("DELETE", f"discord/channels/{CHANNEL}/", status=204)
    assert [each.number for each in DiscordChannel.objects.all()] == ["77"]


def test_the_settings_are_for_gms(table):
    player, ids = Caller(table.player), {"campaign_id": table.campaign.id, "channel_number": "1"}
    statuses = [
        player.send(method, path.format(**ids).removeprefix("/api/v1")).status_code
        for method, path, _ in operations()
        if "{campaign_id}/discord/" in path
    ]
    assert statuses == [403] * 7


def test_an_account_sees_and_ends_its_own_link_but_no_token_makes_one(two_d10):
    in_discord(two_d10.gm)
    in_discord(two_d10.player)
    player = Caller(two_d10.player)
    assert player("GET", "/account/discord/")["user"]["name"] == "player"
    player("DELETE", "/account/discord/", status=204)
    assert player("GET", "/account/discord/") == {"user": None}
    assert DiscordUser.objects.get().user == two_d10.gm.user
    player("POST", "/account/discord/", status=405)
