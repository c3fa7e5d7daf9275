import pytest

from tests.hosting.nginx import client_through_nginx
from tests.hosting.playing import open_stream, roll_in
from tests.support.cast import PASSWORD
from tests.support.html import post_form
from tests.support.rolling import roll, side

pytestmark = pytest.mark.slow


def test_signing_in_and_live_rolls_through_nginx(hosted_cast):
    with client_through_nginx() as client:
        response = post_form(client, "/sign-in/", {"username": "gm", "password": PASSWORD})
        assert response.status_code == 302
        assert "max-age" in response.headers["Strict-Transport-Security"]
        assert {cookie.name: cookie.secure for cookie in client.cookies.jar} == {
            "csrftoken": True,
            "sessionid": True,
        }
        assert hosted_cast.campaign.name in client.get("/").text
        assert client.get("/", headers={"Host": "elsewhere.example.org"}).status_code == 400

        with open_stream(client, hosted_cast.campaign.id) as events:
            made = roll(hosted_cast.player, side(hosted_cast.vex))
            assert roll_in(next(events)["data"]) == str(made.id)
