"""Whose address a failed sign-in counts against, on a real server."""

import pytest
from django.conf import global_settings

from tests.hosting.helpers import post_form
from tests.support.cast import PASSWORD, account
from tests.support.processes import site_on_test_database

STRANGER, PLAYER = "203.0.113.7", "198.51.100.2"


@pytest.fixture(autouse=True)
def vex(transactional_db, settings):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS  # The real site's.
    account("vex")


def sign_in(site, name, password, forwarded_for):
    form = {"username": name, "password": password}
    headers = {"X-Forwarded-For": forwarded_for}
    return post_form(site.client(), "/sign-in/", form, headers=headers).status_code


def test_behind_a_proxy_a_stranger_locks_out_only_themselves():
    with site_on_test_database() as site:
        for number, name in enumerate(["vex", "Vex", "VEX", "vEx", " vex "]):
            # Whatever the stranger claims comes first; the proxy adds the true address last.
            sign_in(site, name, "a guess", f"192.0.2.{number}, {STRANGER}")
        assert sign_in(site, "vex", PASSWORD, STRANGER) == 429
        assert sign_in(site, "vex", PASSWORD, PLAYER) == 302


def test_only_a_trusted_proxy_may_name_the_address():
    with site_on_test_database(ROLLBOOK_TRUSTED_PROXIES="192.0.2.0/24") as site:
        for number in range(5):
            sign_in(site, "vex", "a guess", f"203.0.113.{number}")
        assert sign_in(site, "vex", PASSWORD, PLAYER) == 429
