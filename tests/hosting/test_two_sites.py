"""Two sites with a data folder each, and only the database and the secret key in common."""

from campaigns.models import Portrait
from tests.hosting.helpers import picture, post_form
from tests.support.cast import PASSWORD
from tests.support.processes import site_on_test_database


def test_they_share_sign_ins_and_portraits(hosted_cast):
    cast = hosted_cast
    with site_on_test_database() as first, site_on_test_database() as second:
        here = first.client()
        post_form(here, "/sign-in/", {"username": "player", "password": PASSWORD})
        post_form(here, cast.url("portrait_edit", cast.vex.id), {}, files={"picture": picture()})

        there = second.client(cookies=here.cookies)
        assert there.get(cast.url("portrait", cast.vex.id)).content == Portrait.objects.get().image
