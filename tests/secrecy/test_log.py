"""Reading the log tells nothing of an entry that its reader may not see."""

import pytest

from rolls.actions.free_dice import roll_free
from scenes.actions.posts import post_hide, post_withdraw
from tests.api.calls import Caller
from tests.log.support import LINE, entries, ids, listed, log_of, report, say, table_of
from tests.support.cast import client_of
from tests.support.html import soup

SECRETS = {
    "a whisper": lambda c: say(c.other_player, "Treason", to=[]),
    "a withdrawn post": lambda c: post_withdraw(actor=c.gm, post_id=say(c.gm, "Treason").id),
    "a hidden post": lambda c: post_hide(actor=c.gm, post_id=say(c.other_player, "Treason").id),
    "a GM’s roll": lambda c: roll_free(actor=c.gm, dice="d6", label="Treason", audience="gm")[0],
}


@pytest.fixture(params=SECRETS)
def keep_a_secret(request, d100):
    return lambda: SECRETS[request.param](d100)


def test_it_brings_no_filter_and_no_line(d100, keep_a_secret):
    def controls():
        page = soup(table_of(d100, d100.player))
        return [each.attrs for each in page.select("#log-bar, #unread-bar, #log, #log > *, #older")]

    before = controls()
    keep_a_secret()
    assert controls() == before


def test_it_is_not_unread(d100, keep_a_secret):
    report(d100, d100.player, to=say(d100.gm).id)
    keep_a_secret()
    assert soup(table_of(d100, d100.player)).select("#unread-bar[hidden]")
    assert listed(client_of(d100.player).get(d100.url("log_unread"))) == []
    post = say(d100.gm)
    assert listed(table_of(d100, d100.player))[:2] == [*ids(post), LINE]


def test_no_search_or_link_finds_it(d100, keep_a_secret):
    secret = keep_a_secret()
    assert entries(log_of(d100, d100.gm, q="treason")) == ids(secret)
    assert entries(log_of(d100, d100.player, q="treason")) == []
    assert Caller(d100.player).results("log/?q=treason") == []
    assert Caller(d100.player).results("log/") == []
    assert client_of(d100.player).get(d100.url("log_entry", secret.id)).status_code == 404
    assert log_of(d100, d100.player, at=secret.id).status_code == 404


def test_a_whisper_is_no_cursor(d100):
    whisper = say(d100.other_player, to=[])
    assert log_of(d100, d100.player, cursor=whisper.id).status_code == 404
    assert Caller(d100.player).refused("GET", f"log/?cursor={whisper.id}")[0] == "cursor"


def test_an_author_does_not_find_the_text_of_their_hidden_post(d100):
    post_hide(actor=d100.gm, post_id=say(d100.player, "Treason").id)
    assert entries(log_of(d100, d100.player, q="treason")) == []
