"""A thread that someone may not see changes nothing that they can fetch."""

import re

import pytest

from rolls.actions.audiences import roll_set_audience
from scenes.actions.threads import thread_note, thread_update
from tests.api.calls import Caller
from tests.api.test_events import missed
from tests.scenes.threads.test_threads import rolled
from tests.support.cast import client_of
from tests.support.html import soup

KEYS = re.compile(r'(name="(once|key|csrfmiddlewaretoken)"[^>]*value=)"[^"]*"')


def all_that_is_shown(cast, who, caller, made):
    client = client_of(who)
    pages = cast.url("threads"), cast.url("threads") + "?settled", cast.url("table")
    shown = [KEYS.sub(r"\1", str(soup(client.get(page)).body)) for page in pages]
    paths = "threads/", "threads/?settled=true", f"rolls/{made.id}/"
    return *shown, *(caller.send("GET", path).content for path in paths), missed(caller)


@pytest.mark.parametrize(
    ("audience", "shared", "name"),
    [
        ("everyone", False, "player"),
        ("private", True, "other_player"),
        ("blind", True, "player"),
        ("gm", True, "player"),
    ],
)
def test_a_thread_leaves_no_trace(two_d10, audience, shared, name):
    gm, who, made = two_d10.gm, getattr(two_d10, name), rolled(two_d10, audience="outcome")
    roll_set_audience(actor=gm, roll_id=made.id, audience=audience)
    caller = Caller(who)
    before = all_that_is_shown(two_d10, who, caller, made)
    thread = thread_note(actor=gm, roll_id=made.id, text="A cursed gate", shared=shared)
    assert all_that_is_shown(two_d10, who, caller, made) == before
    thread_update(actor=gm, thread_id=thread.id, text="Another", settled=True)
    assert all_that_is_shown(two_d10, who, caller, made) == before
    caller("GET", f"threads/{thread.id}/", status=404)
