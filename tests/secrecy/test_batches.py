"""An imported log's figures owe nothing to a post that their reader may not read."""

import re
from datetime import timedelta

import pytest

from scenes.actions.posts import post_hide
from scenes.posts.told import ToldDie, ToldRoll
from tests.api.calls import Caller
from tests.logs.files import EVENING, MINUTE, imported, said
from tests.logs.support import AXE, LONG_AGO, batch_of, told
from tests.support.cast import client_of
from tests.support.html import soup

KEYS = re.compile(r'(name="(once|key|csrfmiddlewaretoken)"[^>]*value=)"[^"]*"')
POISON = ToldRoll("1d8", 8, (ToldDie(8, 8),))


def all_that_is_shown(cast, caller, batch):
    client, address = client_of(cast.player), batch.get_absolute_url()
    pages = cast.url("imported_logs"), address, f"{address}?die=8"
    shown = [KEYS.sub(r"\1", str(soup(client.get(page)).body)) for page in pages]
    paths = "logs/", f"logs/{batch.id}/", f"logs/?cursor={batch.id}"
    return *shown, *(caller.send("GET", path).content for path in paths)


def add_secrets(cast, batch, how):
    for name, days in ("Wren", -9), ("Wren", 9), ("The traitor", 0):
        at = LONG_AGO + timedelta(days=days)
        fields = {"private": how == "private", "created_at": at, "member": cast.player}
        post = told(batch, name, "Psst.", AXE, POISON, **fields)
        if how == "hidden":
            post_hide(actor=cast.gm, post_id=post.id)


@pytest.mark.parametrize("how", ["private", "hidden"])
def test_a_secret_post_leaves_no_trace(d100, how):
    batch, caller = batch_of(d100.gm), Caller(d100.player)
    told(batch, "Wren", "Onward.", AXE, member=d100.player)
    before = all_that_is_shown(d100, caller, batch)
    assert "Wren" in before[1]
    add_secrets(d100, batch, how)
    assert all_that_is_shown(d100, caller, batch) == before


@pytest.mark.parametrize("how", ["private", "hidden"])
def test_a_batch_with_nothing_open_is_not_there(d100, how):
    batch, caller = batch_of(d100.gm), Caller(d100.player)
    add_secrets(d100, batch, how)
    assert client_of(d100.player).get(batch.get_absolute_url()).status_code == 404
    with_it = all_that_is_shown(d100, caller, batch)
    Caller(d100.gm)("DELETE", f"logs/{batch.id}/", status=204)
    assert all_that_is_shown(d100, caller, batch) == with_it


def test_what_a_later_file_makes_private_leaves_the_figures(d100):
    records = [said(), said(at=EVENING + MINUTE, by="The traitor", roll=20)]
    batch = imported(d100, records).batch
    imported(d100, [records[1] | {"blind": True}])
    answer = Caller(d100.player)("GET", f"logs/{batch.id}/")
    assert [each["name"] for each in answer["speakers"]] == ["Wren"]
    assert (answer["messages"], answer["dice"], answer["last_at"]) == (1, [], answer["first_at"])
