"""No two people in a campaign go by one name."""

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import User
from campaigns.actions.accounts import account_update
from campaigns.actions.invitations import invite_create
from campaigns.models import Member
from tests.support.cast import PASSWORD, client_of
from tests.support.html import soup, text


@pytest.fixture
def link(d100):
    account_update(user=d100.gm.user, display_name="Mara Voss")
    return invite_create(actor=d100.gm).get_absolute_url()


@pytest.mark.parametrize("name", ["Mara Voss", "mara  VOSS", "Mara\u200b Voss", "\uff2dara Voss"])
def test_a_player_cannot_take_the_gms_name(d100, link, name):
    data = {"display_name": name, "time_zone": "UTC"}
    page = client_of(d100.player).post(reverse("account"), data)
    assert "The Long Dark already goes by" in text(page, "#id_display_name_error")
    assert soup(page).select_one("[name=display_name]")["value"] == name
    assert Member.objects.get(id=d100.player.id).name == "player"


def test_nor_can_a_guest(link):
    page = Client().post(link, {"username": "Mara Voss", "password": PASSWORD})
    assert "already goes by" in text(page, "#id_username_error")
    assert not User.objects.filter(username="Mara Voss").exists()


def test_a_namesake_from_elsewhere_joins_with_a_number_and_keeps_it(link, outsider):
    account_update(user=outsider, display_name="Mara Voss")
    assert "you are Mara Voss (2)" in text(client_of(outsider).post(link, follow=True))
    account_update(user=outsider, display_name="Mara Voss", time_zone="Europe/Oslo")
    assert outsider.members.get().name == "Mara Voss (2)"
