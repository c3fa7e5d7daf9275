"""Older entries, the filter, and links to an entry."""

from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rolls.actions.free_dice import roll_free
from scenes.actions.posts import post_withdraw
from tests.log.support import chatter, entries, ids, log_of, say, table_of
from tests.support.cast import client_of
from tests.support.html import HTMX, soup


def test_the_link_to_older_entries_leads_through_each_once(d100):
    made = []
    for _ in range(22):
        made += [say(d100.gm), *roll_free(actor=d100.player, dice="d6")]
    client = client_of(d100.player)
    page = client.get(d100.url("table"))
    shown = entries(page)
    post_withdraw(actor=d100.gm, post_id=made[-20].id)  # The page ended on it.
    while link := soup(page).select_one("#older:not([hidden])"):
        shown += entries(page := client.get(link["href"]))
    assert shown == ids(*reversed(made))


def test_the_filter_shows_rolls_or_story(d100):
    post, (roll,) = say(d100.gm), roll_free(actor=d100.gm, dice="d6")
    for page in table_of, log_of:
        assert entries(page(d100, d100.player, only="rolls")) == ids(roll)
        assert entries(page(d100, d100.player, only="story")) == ids(post)
        assert entries(page(d100, d100.player, only="nonsense")) == ids(roll, post)


def test_older_pages_keep_the_filter(d100):
    roll_free(actor=d100.gm, dice="d6")
    first, *_ = chatter(d100.gm, 21)
    older = soup(table_of(d100, d100.gm, only="story")).select_one("#older")["href"]
    assert entries(client_of(d100.gm).get(older, headers=HTMX)) == ids(first)


def test_the_filter_comes_with_the_first_post(d100):
    roll_free(actor=d100.gm, dice="d6")
    assert soup(table_of(d100, d100.player)).select("#log-bar[hidden]")
    say(d100.gm)
    assert soup(table_of(d100, d100.player, only="rolls")).select("#log-bar:not([hidden])")


def test_the_shared_display_has_only_the_entries(d100):
    post = say(d100.gm)
    page = client_of(d100.player).get(d100.url("table_display"), {"only": "rolls"})
    assert entries(page) == ids(post)
    assert not soup(page).select("#log-bar, #unread-bar, #unread-line, #older")


def test_a_link_opens_the_log_at_a_post_of_any_age(d100):
    posts, client = chatter(d100.gm, 70), client_of(d100.player)
    for age, page in (0, "table"), (25, "table"), (39, "table"), (40, "log"), (69, "log"):
        post = posts[-1 - age]
        address = client.get(post.get_absolute_url()).url
        assert address.startswith(d100.url(page))
        assert address.endswith(f"#post-{post.id}")
        assert f"post-{post.id}" in entries(client.get(address))


def test_newer_entries_lead_back_to_the_table_without_a_gap(d100):
    posts, client = chatter(d100.gm, 90), client_of(d100.player)
    page = client.get(posts[0].get_absolute_url(), follow=True)
    shown = set(entries(page))
    while link := soup(page).select_one("#newer"):
        shown |= set(entries(page := client.get(link["href"], follow=True)))
    assert shown == set(ids(*posts))
    assert page.request["PATH_INFO"] == d100.url("table")


@pytest.mark.parametrize("name", ["at", "cursor"])
def test_an_unknown_place_is_not_found(d100, name):
    for value in uuid4(), "soon":
        assert log_of(d100, d100.gm, **{name: value}).status_code == 404


def test_queries_do_not_grow_with_the_posts(d100):
    client = client_of(d100.player)

    def counts():
        for page, query in ("table", {}), ("log", {}), ("log", {"q": "remark"}):
            with CaptureQueriesContext(connection) as queries:
                client.get(d100.url(page), query)
            yield len(queries)

    chatter(d100.gm, 2)
    few = list(counts())
    chatter(d100.other_player, 30)
    assert list(counts()) == few
