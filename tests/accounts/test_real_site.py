"""The commands, and the throttles behind a proxy, against a real `rollbook serve`."""

from urllib.parse import urlsplit

import pytest

from accounts.guessing import MOST_GUESSES
from accounts.models import User
from campaigns.access.tokens import token_for
from tests.support.cast import PASSWORD, make_cast
from tests.support.database import django_database_url
from tests.support.html import post_form
from tests.support.processes import running_site

pytestmark = pytest.mark.slow


@pytest.fixture
def served(transactional_db):
    with running_site(env={"DATABASE_URL": django_database_url()}) as site:
        yield site


def test_the_commands_make_an_account_and_its_token(served):
    [link] = served.run("user", "add", "Zoë Ash").stdout.splitlines()
    assert link.startswith(served.url)
    with served.client() as client:
        post_form(client, urlsplit(link).path, {"password": PASSWORD})
        assert "Zoë Ash" in client.get("/account/").text
        assert client.get(served.run("user", "link", "Zoë Ash").stdout.strip()).status_code == 200

    [secret] = served.run("token", "zoë ash").stdout.splitlines()
    assert token_for(secret).user.username == "Zoë Ash"

    refusals = {("user", "add", "ZOË ASH"): "already has", ("token", "nobody"): "No account"}
    for command, cause in refusals.items():
        refused = served.run(*command, check=False)
        [line] = refused.stderr.splitlines()
        assert (refused.returncode, refused.stdout) == (1, "")
        assert cause in line


def test_the_host_promotes_a_player_once_the_gm_is_disabled(served):
    cast = make_cast("d100")
    promote = ("user", "promote", "player", "--campaign", str(cast.campaign.id))
    assert "can name another" in served.run(*promote, check=False).stderr
    User.objects.filter(username="gm").update(is_active=False)
    assert "player is now a GM of The Long Dark" in served.run(*promote).stdout
    assert cast.campaign.members.get(id=cast.player.id).is_gm


def test_people_behind_one_proxy_are_throttled_apart(served):
    with (
        served.client(headers={"X-Forwarded-For": "192.0.2.66"}) as stranger,
        served.client(headers={"X-Forwarded-For": "192.0.2.1"}) as player,
    ):
        for _ in range(MOST_GUESSES):
            stranger.get("/join/wrong/")
        assert stranger.get("/join/wrong/").status_code == 429
        assert player.get("/join/wrong/").status_code == 404

        wrong = {"username": "vex", "password": "no"}
        tries = [post_form(stranger, "/sign-in/", wrong) for _ in range(5)]
        assert tries[-1].status_code == 429
        assert post_form(player, "/sign-in/", wrong).status_code == 200
