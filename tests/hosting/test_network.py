import re
import socket
from types import SimpleNamespace

import pytest

from accounts.models import User
from campaigns.actions.calendar_feeds import calendar_feed_create
from campaigns.actions.invitations import invite_create
from rollbook.serving.network import home_network_urls, in_both_spellings, urls_of
from tests.hosting.playing import cookies_of
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.support.processes import site_on_test_database

FOR_FRIENDS = "http://192.168.1.20:8000"


@pytest.fixture
def with_interfaces(monkeypatch):
    def entry(address):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return SimpleNamespace(family=family, address=address)

    def pretend(**interfaces):
        addresses = {name: list(map(entry, each.split())) for name, each in interfaces.items()}
        states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
        monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
        monkeypatch.setattr("psutil.net_if_stats", lambda: states)

    return pretend


@pytest.fixture
def open_to_friends(settings, tmp_path):
    settings.ROLLBOOK_ADDRESS_FILE = tmp_path / "address"
    settings.ROLLBOOK_ADDRESS_FILE.write_text(FOR_FRIENDS)


def test_home_network_addresses_come_from_real_interfaces(with_interfaces):
    with_interfaces(
        lo="127.0.0.1 ::1",
        tailscale0="100.64.0.9",
        wlan0="fe80::1%wlan0 fd00::20 192.168.1.20",
        docker0="172.17.0.1",
        eth0="169.254.3.4",
        unplugged="10.0.0.2",
    )
    ipv4 = [FOR_FRIENDS, "http://100.64.0.9:8000"]
    assert urls_of("0.0.0.0", 8000) == ipv4
    assert urls_of("::", 8000) == [*ipv4, "http://[fd00::20]:8000"]
    assert urls_of("::1", 8000) == ["http://[::1]:8000"]


def test_without_a_network_there_is_only_loopback(with_interfaces):
    with_interfaces(lo="127.0.0.1")
    assert urls_of("0.0.0.0", 8000) == ["http://127.0.0.1:8000"]


def test_a_proxy_is_trusted_however_its_address_is_spelt():
    assert list(in_both_spellings(["10.0.0.0/8", "::ffff:c000:201/128", "::1/128"]))[1::2] == [
        "::ffff:10.0.0.0/104",
        "192.0.2.1/32",
    ]


@pytest.mark.usefixtures("open_to_friends")
@pytest.mark.parametrize(
    ("host", "caller", "origin"),
    [
        ("127.0.0.1:8000", "127.0.0.1", FOR_FRIENDS),
        ("localhost:8000", "::ffff:127.0.0.1", FOR_FRIENDS),
        ("0.0.0.0:8000", "127.0.0.1", FOR_FRIENDS),
        ("[::1]:8000", "::1", FOR_FRIENDS),
        ("attic.local:8000", "127.0.0.1", "http://attic.local:8000"),
        ("localhost:8080", "172.17.0.1", "http://localhost:8080"),  # From outside a container.
    ],
)
def test_links_for_others_lead_where_they_can_follow(d100, host, caller, origin):
    User.objects.filter(id=d100.gm.user_id).update(is_owner=True)
    calendar_feed_create(user=d100.gm.user)
    gm, where = client_of(d100.gm), {"HTTP_HOST": host, "REMOTE_ADDR": caller}
    pages = [
        gm.get(d100.url("invitation", invite_create(actor=d100.gm).id), **where),
        gm.post(f"/owner/accounts/{d100.player.user_id}/link/", **where),
        gm.get("/calendar/", **where),
    ]
    for page in pages:
        assert soup(page).select_one("input[readonly]")["value"].startswith(f"{origin}/")
    assert ("Friends cannot" in text(pages[0])) == ("localhost" in origin)


@pytest.mark.slow
@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_a_site_open_to_the_network_prints_and_shows_no_loopback(hosted_cast, host):
    if not home_network_urls(0) or (host == "::" and not socket.has_dualstack_ipv6()):
        pytest.skip("This machine has no such network.")
    gm = hosted_cast.gm
    with site_on_test_database("--host", host, "--workers", "2") as site:
        origin = home_network_urls(site.port)[0]
        assert "127.0.0.1" not in site.output
        assert f"{origin}/welcome/" in site.output
        invitation = invite_create(actor=gm)
        page = site.client(cookies=cookies_of(gm)).get(hosted_cast.url("invitation", invitation.id))
        link = re.search(r'http://[^"]+/join/[^"]+', page.text)[0]
        assert link == origin + invitation.get_absolute_url()
        assert site.client().get(link).status_code == 200
        assert site.run("user", "link", "gm").stdout.startswith(origin)
