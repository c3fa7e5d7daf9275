"""Two sites with a data folder each, and only the database and the secret key in common."""

import pytest

from campaigns.models import Portrait
from tests.hosting.playing import open_stream, roll_form, roll_in
from tests.support.cast import PASSWORD, picture
from tests.support.html import post_form
from tests.support.processes import site_on_test_database

pytestmark = pytest.mark.slow


def test_they_share_sign_ins_portraits_and_live_rolls(hosted_cast):
    cast = hosted_cast
    with site_on_test_database() as first, site_on_test_database() as second:
        here = first.client()
        post_form(here, "/sign-in/", {"username": "player", "password": PASSWORD})
        post_form(here, cast.url("portrait_edit", cast.vex.id), {}, files={"picture": picture()})

        there = second.client(cookies=here.cookies)
        assert there.get(cast.url("portrait", cast.vex.id)).content == Portrait.objects.get().image

        with open_stream(there, cast.campaign.id) as events:
            form = {
                **roll_form("Made on the first"),
                "csrfmiddlewaretoken": here.cookies["csrftoken"],
            }
            here.post(cast.url("table_submit", "dice"), data=form)
            assert roll_in(next(events)["data"]) == str(cast.campaign.rolls.get().id)
