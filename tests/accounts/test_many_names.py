"""One address that tries a password on name after name."""

from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from rollbook.lockout import MOST_NAMES
from tests.support.cast import PASSWORD, account

pytestmark = pytest.mark.usefixtures("outsider")


def sign_in(name, password=PASSWORD, *, at="192.0.2.66", device=None):
    form = {"username": name, "password": password}
    return (device or Client()).post("/sign-in/", form, REMOTE_ADDR=at).status_code


def try_names(count=MOST_NAMES, **where):
    assert {sign_in(f"name {number}", "wrong", **where) for number in range(count)} == {200}


@pytest.mark.parametrize(
    ("guesser", "same", "elsewhere"),
    [
        ("192.0.2.66", "192.0.2.66", "192.0.2.67"),
        ("::ffff:192.0.2.66", "192.0.2.66", "::ffff:192.0.2.67"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"),
        ("unknown", "", "192.0.2.67"),
    ],
)
def test_it_is_paused_and_nobody_else_is(guesser, same, elsewhere):
    try_names(at=guesser)
    assert sign_in("outsider", at=same) == 429
    assert sign_in("outsider", at=elsewhere) == 302
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert sign_in("outsider", at=same) == 302


def test_a_success_does_not_wipe_the_count():
    try_names(MOST_NAMES - 1)
    assert sign_in("outsider") == 302
    assert [sign_in(name, "wrong") for name in ("one more", "and another")] == [200, 429]


def test_a_household_may_fumble():
    names = [account(f"member {number}").username for number in range(6)]
    for name in names:
        assert {sign_in(typed, "wrong") for typed in [f"{name}x", *[name] * 4]} == {200}
    assert {sign_in(name) for name in names} == {302}


def test_changing_address_within_a_64_earns_no_more_tries():
    tries = [sign_in("outsider", "wrong", at=f"2001:db8::{number}") for number in range(5)]
    assert tries[-1] == 429


def test_nor_does_a_whole_48_earn_many(monkeypatch):
    monkeypatch.setattr("rollbook.lockout.MOST_NAMES_IN_A_48", 3)
    tries = [sign_in("outsider", "wrong", at=f"2001:db8:0:{number}::1") for number in range(4)]
    assert tries == [200, 200, 200, 429]
    assert sign_in("outsider", at="2001:db8:1::1") == 302


def test_a_stranger_at_the_same_address_cannot_lock_out_a_known_device(client):
    account("housemate")
    for name in "Outsider", "housemate":
        sign_in(name, device=client)
        client.post("/sign-out/")
    for _ in range(5):
        sign_in("outsider", "wrong")
    try_names(MOST_NAMES - 1)
    assert sign_in("outsider") == 429
    assert sign_in("OUTSIDER", device=client) == 302
    assert sign_in("outsider") == 429


def test_a_browser_that_was_already_signed_in_becomes_known(client, outsider):
    client.force_login(outsider)
    client.get("/")
    client.post("/sign-out/")
    try_names()
    assert sign_in("outsider", device=client) == 302


def test_a_known_device_is_no_licence_to_guess(client):
    sign_in("outsider", device=client)
    try_names(device=client)
    assert sign_in("another", "wrong", device=client) == 429
    assert [sign_in("outsider", "wrong", device=client) for _ in range(5)] == [200] * 4 + [429]
