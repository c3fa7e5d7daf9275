import re
from datetime import timedelta
from unittest import mock

import pytest
import time_machine
from django.contrib.auth import get_user
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.tokens import default_token_generator
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.actions.owner import owner_link_path
from accounts.guessing import MOST_GUESSES
from accounts.links import password_link_path
from campaigns.access.calendar_feeds import feed_of
from campaigns.access.tokens import token_for
from campaigns.actions.accounts import account_update
from campaigns.actions.calendar_feeds import calendar_feed_create
from tests.support.cast import PASSWORD, client_of, token_of
from tests.support.html import filled, soup, text

NEW = "a lantern in the fog"


@pytest.fixture
def with_email(transactional_db, settings, outsider):
    """Mail goes out on a commit, so these tests need real ones."""
    settings.ROLLBOOK_SENDS_EMAIL, settings.ROLLBOOK_URL = True, "https://rolls.example.org"
    return account_update(user=outsider, email="ada@example.org")


def test_changing_it_signs_out_only_the_other_devices(outsider):
    here, elsewhere = client_of(outsider), client_of(outsider)
    here.post(reverse("password_change"), {"current_password": PASSWORD, "password": NEW})
    assert get_user(here).check_password(NEW)
    assert get_user(elsewhere).is_anonymous


@pytest.mark.parametrize(
    ("current", "new", "field"), [("wrong", NEW, "current_password"), (PASSWORD, "abc", "password")]
)
def test_a_refused_change_names_its_field(outsider, current, new, field):
    data = {"current_password": current, "password": new}
    response = client_of(outsider).post(reverse("password_change"), data)
    assert list(response.context_data["form"].errors) == [field]
    assert get_user(response.client).check_password(PASSWORD)


def test_the_owners_reset_link_works_once(owner, outsider, client):
    page = client_of(owner).post(reverse("owner_password_link", args=[outsider.id]))
    link = soup(page).select_one("#to-copy")["value"]
    assert client.post(link, {"password": "abc"}).status_code == 400
    client.post(link, {"password": NEW})
    assert get_user(client) == outsider
    assert Client().post(link, {"password": PASSWORD}).status_code == 404


def test_dead_links_do_not_shut_out_a_password_link_or_the_owners(outsider, client):
    tries = [client.get("/welcome/wrong/").status_code for _ in range(MOST_GUESSES + 1)]
    assert tries[-2:] == [404, 429]
    assert client.get(owner_link_path()).status_code == 200
    assert client.post(password_link_path(outsider), {"password": NEW}).status_code == 302


def test_a_link_lapses_after_three_days(outsider, client):
    link = password_link_path(outsider)
    assert client.get(link).status_code == 200
    with time_machine.travel(timezone.now() + timedelta(days=3, minutes=1)):
        assert client.get(link).status_code == 404


def test_without_email_people_are_sent_to_the_owner(outsider, client, mailoutbox):
    account_update(user=outsider, email="ada@example.org")
    response = client.post(reverse("password_forgotten"), {"email": "ada@example.org"})
    assert "Ask the site’s owner" in text(response)
    assert mailoutbox == []


def test_an_emailed_link_is_on_the_public_address(with_email, client, mailoutbox):
    client.post(reverse("password_forgotten"), {"email": "ADA@example.org"})
    [message] = mailoutbox
    path = re.search(r"https://rolls\.example\.org(\S+)", message.body)[1]
    client.post(path, {"password": NEW})
    assert message.to == ["ada@example.org"]
    assert get_user(client) == with_email


def test_the_answer_does_not_show_who_has_an_account(with_email, client):
    known, unknown = (
        text(client.post(reverse("password_forgotten"), {"email": email}, follow=True))
        for email in ["ada@example.org", "bo@example.org"]
    )
    assert known == unknown


def test_an_inbox_cannot_be_flooded(with_email, client, mailoutbox):
    for _ in range(MOST_GUESSES + 1):
        response = client.post(reverse("password_forgotten"), {"email": "ada@example.org"})
    assert (response.status_code, len(mailoutbox)) == (429, MOST_GUESSES)


def test_only_a_new_account_takes_the_browsers_zone(outsider, client):
    for zone in ["Asia/Tokyo", "Europe/Oslo"]:
        outsider.refresh_from_db()
        response = client.post(password_link_path(outsider), {"password": NEW, "time_zone": zone})
        assert (response.status_code, get_user(client).time_zone) == (302, "Asia/Tokyo")


def test_a_new_link_ends_the_old_one(owner, with_email, client, mailoutbox):
    def from_the_owner():
        page = client_of(owner).post(reverse("owner_password_link", args=[with_email.id]))
        return soup(page).select_one("#to-copy")["value"]

    links = [from_the_owner(), from_the_owner()]
    assert [client.get(link).status_code for link in links] == [404, 200]
    client.post(reverse("password_forgotten"), {"email": with_email.email})
    links.append(re.search(r"https://\S+", mailoutbox[0].body)[0])
    assert [client.get(link).status_code for link in links] == [404, 404, 200]


def test_reloading_the_owners_page_leaves_the_link_working(owner, outsider, client):
    theirs, url = client_of(owner), reverse("owner_password_link", args=[outsider.id])
    link = soup(theirs.post(url, {"once": "key"})).select_one("#to-copy")["value"]
    assert theirs.post(url, {"once": "key"}).url == reverse("owner")
    assert client.get(link).status_code == 200


def test_a_link_and_a_sign_in_outlive_the_upgrade(outsider, client):
    assert outsider.get_session_auth_hash() == AbstractBaseUser.get_session_auth_hash(outsider)
    link = reverse("password_set", args=[outsider.id, default_token_generator.make_token(outsider)])
    assert client.get(link).status_code == 200


@pytest.mark.parametrize("is_reset", [True, False])
@pytest.mark.parametrize("revoke", [True, False])
def test_a_new_password_offers_to_revoke_tokens_and_the_feed(outsider, is_reset, revoke):
    secret, _ = token_of(outsider), calendar_feed_create(user=outsider)
    client = Client() if is_reset else client_of(outsider)
    url = password_link_path(outsider) if is_reset else reverse("password_change")
    page = client.get(url)
    assert "Also revoke your API token and your calendar address" in text(page)
    assert ("revoke_keys" in filled(page)) == is_reset

    data = {"current_password": PASSWORD, "password": NEW, "revoke_keys": "on" * revoke}
    said = text(client.post(url, data, follow=True))

    assert ("You have revoked" if revoke else "does not stop") + " your API token" in said
    assert (token_for(secret) is None, feed_of(outsider) is None) == (revoke, revoke)


def test_a_link_is_mailed_once_it_is_stored_and_the_account_is_unlocked(with_email, client):
    in_a_transaction = []
    with mock.patch("accounts.actions.passwords.send_mail") as send:
        send.side_effect = lambda *_: in_a_transaction.append(connection.in_atomic_block)
        for _ in range(2):
            client.post(reverse("password_forgotten"), {"email": with_email.email, "once": "key"})
    assert in_a_transaction == [False]
