import re
from datetime import timedelta

import pytest
import time_machine
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.guessing import MOST_GUESSES
from accounts.links import password_link_path
from campaigns.actions.accounts import account_update
from tests.support.cast import PASSWORD, client_of
from tests.support.html import soup, text

NEW = "a lantern in the fog"


@pytest.fixture
def with_email(settings, outsider):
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
