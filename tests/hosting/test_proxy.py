import time

import psutil
import pytest
from axes.models import AccessAttempt

from rollbook.serving.server import KEEP_ALIVE_SECONDS
from tests.hosting.playing import open_stream, roll_in
from tests.hosting.proxies import caddy, client_through, nginx
from tests.support.cast import PASSWORD
from tests.support.html import post_form
from tests.support.rolling import roll, side

pytestmark = pytest.mark.slow

UVICORNS_USUAL_SECONDS, CADDYS_SECONDS = 5, 120


@pytest.mark.parametrize("proxy", [nginx, caddy])
def test_signing_in_and_live_rolls_through_a_proxy(hosted_cast, proxy):
    with client_through(proxy) as (client, _):
        forged = {"X-Forwarded-For": "203.0.113.7"}
        post_form(client, "/sign-in/", {"username": "vex", "password": "no"}, headers=forged)
        assert AccessAttempt.objects.get().ip_address == "127.0.0.1"

        response = post_form(client, "/sign-in/", {"username": "gm", "password": PASSWORD})
        assert response.status_code == 302
        assert "max-age" in response.headers["Strict-Transport-Security"]
        assert {"csrftoken", "sessionid"} <= set(client.cookies)
        assert all(cookie.secure for cookie in client.cookies.jar)
        assert hosted_cast.campaign.name in client.get("/").text
        elsewhere = client.get("/", headers={"Host": "elsewhere.example.org"})
        assert elsewhere.status_code == 400 if proxy is nginx else not elsewhere.content

        with open_stream(client, hosted_cast.campaign.id) as events:
            for _ in range(2):
                made = roll(hosted_cast.player, side(hosted_cast.vex))
                assert roll_in(next(events)["data"]) == str(made.id)


def test_the_site_leaves_it_to_caddy_to_close_an_idle_connection(transactional_db):
    with client_through(caddy) as (client, site):

        def callers():
            sockets = psutil.Process(site.process.pid).net_connections()
            return {each.raddr for each in sockets if each.raddr and each.laddr.port == site.port}

        client.get("/healthz").raise_for_status()
        kept = callers()
        time.sleep(UVICORNS_USUAL_SECONDS + 1)
        client.get("/healthz").raise_for_status()
        assert len(callers()) == 1
        assert callers() <= kept
    assert KEEP_ALIVE_SECONDS > CADDYS_SECONDS
