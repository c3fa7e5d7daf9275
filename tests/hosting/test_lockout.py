"""Whose address a failed sign-in counts against, on a real server."""

import socket

import pytest
from axes.models import AccessAttempt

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


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
@pytest.mark.parametrize("env", [{}, {"ROLLBOOK_TRUSTED_PROXIES": "127.0.0.1"}])
def test_an_ipv4_proxy_is_trusted_by_a_site_that_listens_on_ipv6_too(env):
    with site_on_test_database("--host", "::", **env) as site:
        sign_in(site, "gm", "a guess", STRANGER)
    assert AccessAttempt.objects.get().ip_address == STRANGER
