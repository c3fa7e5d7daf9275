"""Whose account a Discord user acts for."""

import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse

from accounts.actions.owner import account_set_active
from accounts.actions.passwords import password_change
from bridges.actions.discord_links import CODE_MINUTES, discord_code_create, discord_link
from bridges.commands.access import link_of
from bridges.models import DiscordCode, DiscordUser
from campaigns.actions.accounts import account_delete
from tests.discord.interactions import SETTINGS, Person, in_discord
from tests.support.cast import PASSWORD, account, client_of
from tests.support.html import soup, text
from tests.support.threads import race

ASH, BIRCH = Person("800000000000000001", "ash"), Person("800000000000000002", "birch")
REFUSED = "That code is wrong, used, or over 10 minutes old."


@pytest.fixture
def user(db, settings):
    for name, value in SETTINGS.items():
        setattr(settings, name, value)
    return account("player")


def set_active(user, active):
    owner = account("owner")
    owner.is_owner = True
    account_set_active(owner=owner, user_id=user.id, active=active)


def test_a_code_from_the_account_page_links_whoever_gives_it(user):
    client = client_of(user)
    assert reverse("discord_link") in client.get(reverse("account")).text
    code = soup(client.post(reverse("discord_link"))).select_one("#to-copy")["value"]
    assert code not in str([*DiscordCode.objects.values()])

    reply = ASH.run("link", code=f" {code} ")

    assert reply.private
    assert "linked to the Rollbook account **player**" in reply.text
    assert "linked to the Rollbook account **player**" in reply.again().text
    assert "The Discord user ash has been linked" in text(client.get(reverse("discord_link")))


def test_reloading_the_code_leaves_it_working(user):
    client = client_of(user)
    page, again = (client.post(reverse("discord_link"), {"once": "a"}) for _ in range(2))

    assert again.status_code == 302
    ASH.run("link", code=soup(page).select_one("#to-copy")["value"])
    assert link_of(user).number == ASH.number


def test_a_stranger_is_led_to_a_code(user):
    for reply in ASH.run("link"), ASH.run("tie"):
        assert reply.private
        assert [each["url"] for each in reply.buttons] == ["http://testserver/account/discord/"]


def test_a_code_works_once(user):
    code = discord_code_create(user=user)
    ASH.run("link", code=code)

    assert REFUSED in BIRCH.run("link", code=code).text
    assert link_of(user).number == ASH.number


def test_of_two_who_give_a_code_at_once_one_is_linked(transactional_db):
    code = discord_code_create(user=account("player"))
    results = race(*(lambda n=n: discord_link(code=code, number=n, name=n) for n in "12"))
    assert {type(each) for each in results} == {DiscordUser, ValidationError}


@pytest.mark.parametrize("cause", ["age", "another", "password", "disabling", "unlinking"])
def test_what_ends_a_code(user, time_machine, cause):
    time_machine.move_to(user.created_at)
    code = discord_code_create(user=user)
    match cause:
        case "age":
            time_machine.shift(CODE_MINUTES * 60 + 1)
        case "another":
            discord_code_create(user=user)
        case "password":
            password_change(user=user, current_password=PASSWORD, password="a new one entirely")
        case "disabling":
            set_active(user, False)
            set_active(user, True)
        case "unlinking":
            client_of(user).post(reverse("discord_unlink"))

    assert REFUSED in ASH.run("link", code=code).text
    assert link_of(user) is None


def test_someone_elses_code_does_not_move_a_link(user):
    ASH.run("link", code=discord_code_create(user=user))
    code = discord_code_create(user=account("other"))

    assert "use /unlink first" in ASH.run("link", code=code).text
    with pytest.raises(ValidationError):
        discord_link(code=code, number=ASH.number, name=ASH.name)
    assert DiscordUser.objects.get().user == user
    assert "now linked" in BIRCH.run("link", code=code).text


def test_either_side_unlinks(d100):
    in_discord(d100.gm)
    player, other = in_discord(d100.player), in_discord(d100.other_player)

    assert "no longer linked" in player.run("unlink").text
    client_of(d100.other_player).post(reverse("discord_unlink"))

    assert "not linked" in other.run("unlink").text
    assert DiscordUser.objects.get().user == d100.gm.user


def test_without_commands_only_a_linked_account_is_shown_the_page(d100):
    in_discord(d100.player)
    path = reverse("discord_link")

    assert path in client_of(d100.player).get(reverse("account")).text
    assert path not in client_of(d100.gm).get(reverse("account")).text
    page = client_of(d100.gm).get(path)
    assert "has not set up" in text(page)
    assert not soup(page).select("main form")


def test_disabling_an_account_pauses_its_link(d100):
    gm = in_discord(d100.gm)
    set_active(d100.gm.user, False)
    assert "account is disabled" in gm.run("tie").text
    assert gm.suggestions("tie", "campaign") == {}

    set_active(d100.gm.user, True)
    assert "now rolls for" in gm.run("tie").text


@pytest.mark.parametrize("revoke", [True, False])
def test_a_new_password_offers_to_revoke_the_link(d100, revoke):
    in_discord(d100.player)
    client, path = client_of(d100.player), reverse("password_change")
    assert "Also revoke your link to Discord" in text(client.get(path))

    form = {"current_password": PASSWORD, "password": "a new one entirely"}
    page = client.post(path, form | ({"revoke_keys": "on"} if revoke else {}), follow=True)

    assert f"{'revoked' if revoke else 'does not stop'} your link to Discord" in text(page)
    assert DiscordUser.objects.exists() != revoke


def test_deleting_an_account_forgets_its_discord_user(d100):
    in_discord(d100.player)
    discord_code_create(user=d100.player.user)

    account_delete(user=d100.player.user, password=PASSWORD)

    assert (DiscordUser.objects.count(), DiscordCode.objects.count()) == (0, 0)
