"""Editing, withdrawing and hiding from a post's card."""

import pytest

from scenes.actions.posts import post_edit, post_hide, post_write
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text
from tests.table.support import Form


@pytest.fixture
def post(d100):
    return post_write(actor=d100.player, text="I open the door.")


def offers(answer):
    return [each.get_text(strip=True) for each in soup(answer).select(".post-menu :is(a, button)")]


def editor(cast, post):
    return Form.at(cast.player, cast.url("post_edit", post.id), "main form.stack")


def test_each_is_offered_what_they_may_do(d100, post):
    def menu(who):
        return offers(client_of(who).get(d100.url("table")))

    assert menu(d100.player) == ["Edit", "Withdraw"]
    assert menu(d100.other_player) == []
    assert menu(d100.gm) == ["Hide from the players"]
    assert offers(client_of(d100.gm).get(d100.url("table_display"))) == []
    post_edit(actor=d100.player, post_id=post.id, text="I knock.")
    assert menu(d100.gm) == ["Hide from the players", "Earlier texts"]


@pytest.mark.parametrize("who", ["player", "gm"])
def test_each_button_brings_the_one_that_undoes_it(d100, post, who):
    client = client_of(getattr(d100, who))
    page = client.get(d100.url("table"))
    for is_standing in False, True:
        (button,) = soup(page).select(".post-menu button")
        for _ in range(2):
            page = client.post(button["formaction"], headers=HTMX)
        post.refresh_from_db()
        assert (page.status_code, post.is_standing) == (200, is_standing)


def test_a_gm_reads_the_text_before_an_edit(d100, post):
    assert editor(d100, post).send({"text": "I <knock>."}) is None
    address = d100.url("post_versions", post.id)
    assert text(client_of(d100.gm).get(address), "pre") == "I <knock>. I open the door."
    assert client_of(d100.player).get(address).status_code == 403


def test_an_edit_from_an_old_tab_shows_both_texts(d100, post):
    old = editor(d100, post)
    post_edit(actor=d100.player, post_id=post.id, text="I knock.")
    clash = old.send({"text": "I kick it."})
    assert "I knock." in clash.errors[0]
    assert clash["text"] == "I kick it."


def test_an_edit_of_a_post_that_was_hidden_meanwhile_says_so_and_is_kept(d100, post):
    old = editor(d100, post)
    post_hide(actor=d100.gm, post_id=post.id)
    refused = old.send({"text": "I kick it."})
    assert "has hidden this post" in refused.errors[0]
    assert refused["text"] == "I kick it."
    assert "I open the door" not in refused.response.text


def test_only_its_author_opens_the_editor(d100, post):
    assert client_of(d100.gm).get(d100.url("post_edit", post.id)).status_code == 403
