from datetime import timedelta

import pytest
import time_machine
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from tests.accounts.listening import access_changes
from tests.support.cast import PASSWORD, account, client_of
from tests.support.html import soup, text


def sign_in(name, password=PASSWORD, address="127.0.0.1", **fields):
    data = {"username": name, "password": password, **fields}
    return Client(REMOTE_ADDR=address).post(reverse("sign_in"), data)


@pytest.mark.parametrize("typed", ["Zoë Ash", " ZOË  ash ", "Zoe\u0308 Ash"])
def test_a_name_is_found_however_it_is_typed(db, typed):
    user = account("Zoë Ash")
    response = sign_in(typed, next="/account/")
    assert response.url == "/account/"
    assert get_user(response.client) == user


def test_a_wrong_password_keeps_the_name(outsider):
    response = sign_in("outsider", "wrong")
    assert "do not match" in text(response)
    assert soup(response).select_one("[name=username]")["value"] == "outsider"


@pytest.mark.parametrize("name", ["a\0b", "x" * 5000, "nobody"])
def test_odd_input_is_only_a_failed_sign_in(db, name):
    assert sign_in(name, next="\0").status_code == 200


def test_signing_in_never_leads_to_another_site(outsider):
    assert sign_in("outsider", next="https://example.org/").url == "/"


def test_guessing_locks_out_the_stranger_and_not_the_player(outsider):
    for name in ["outsider", "Outsider", "OUTSIDER", " outsider", "ｏutsider"]:
        sign_in(name, "wrong", address="127.0.0.66")
    locked = sign_in("outsider", address="127.0.0.66")
    assert locked.status_code == 429
    assert "paused for 15 minutes" in text(locked)
    assert sign_in("outsider").status_code == 302
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert sign_in("outsider", address="127.0.0.66").status_code == 302


def test_signing_out_takes_a_post_and_tells_open_streams(transactional_db):
    user = account("vex")
    client = client_of(user)
    assert client.get(reverse("sign_out")).status_code == 405
    with access_changes() as heard:
        client.post(reverse("sign_out"))
    assert heard == {str(user.id)}
    assert get_user(client).is_anonymous


def test_nobody_signs_up_until_the_owner_allows_it(owner, client):
    guest = {"username": "Ada", "password": PASSWORD}
    assert client.post(reverse("sign_up"), guest).status_code == 403
    assert not User.objects.filter(username="Ada").exists()

    client_of(owner).post(reverse("owner_sign_up"), {"open": ""})
    assert "Make an account" in text(client.get(reverse("sign_in")))
    client.post(reverse("sign_up"), guest)
    assert (get_user(client).username, get_user(client).is_owner) == ("Ada", False)

    client_of(owner).post(reverse("owner_sign_up"))
    assert Client().get(reverse("sign_up")).status_code == 403
