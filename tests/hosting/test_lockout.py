"""Whose address a failed sign-in counts against, on a real server."""

import pytest

from tests.support.cast import PASSWORD
from tests.support.html import post_form
from tests.support.processes import site_on_test_database

STRANGER, PLAYER = "203.0.113.7", "198.51.100.2"

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("hosted_cast")]


def sign_in(site, name, password, forwarded_for):
    form = {"username": name, "password": password}
    headers = {"X-Forwarded-For": forwarded_for}
    return post_form(site.client(), "/sign-in/", form, headers=headers).status_code


def test_behind_a_proxy_a_stranger_locks_out_only_themselves():
    with site_on_test_database() as site:
        for number, name in enumerate(["gm", "Gm", "GM", "gM", " gm "]):
            # Whatever the stranger claims comes first; the proxy adds the true address last.
            sign_in(site, name, "a guess", f"192.0.2.{number}, {STRANGER}")
        assert sign_in(site, "gm", PASSWORD, STRANGER) == 429
        assert sign_in(site, "gm", PASSWORD, PLAYER) == 302


def test_only_a_trusted_proxy_may_name_the_address():
    with site_on_test_database(ROLLBOOK_TRUSTED_PROXIES="192.0.2.0/24") as site:
        for number in range(5):
            sign_in(site, "gm", "a guess", f"203.0.113.{number}")
        assert sign_in(site, "gm", PASSWORD, PLAYER) == 429
