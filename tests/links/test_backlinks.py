from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.campaigns import campaign_update
from campaigns.actions.characters import character_copy
from campaigns.actions.notes import note_write
from campaigns.actions.sessions import session_start
from campaigns.rendering import html_for
from scenes.actions.posts import post_edit, post_write
from tests.links.support import api_backlinks, backlinks_of, change, write
from tests.performance.test_queries import counted
from tests.support.cast import client_of
from tests.support.html import text
from wiki.templatetags import links


def test_pages_sheets_and_sessions_show_what_links_to_them(d100):
    session, mill = session_start(actor=d100.gm), write(d100.gm, "Mill", "[[Mill]]")
    words = "[[Mill]] [[mill|again]] [[Vex]] [[Session 1]]"
    notes = write(d100.gm, "Notes", words)
    background = note_write(actor=d100.gm, character_id=d100.zoe.id, body=words)
    campaign_update(actor=d100.gm, description=words)
    post = post_write(actor=d100.player, text=words)
    for thing in (mill, d100.vex, session):
        assert backlinks_of(d100.spectator, thing) == [
            *("Zoë · Background", "Notes", "The Long Dark"),
            "player: Mill again Vex Session 1",
        ]
        assert api_backlinks(d100, d100.player, thing).json()["results"] == [
            {"id": str(each.id), "title": str(each), "url": each.get_absolute_url()}
            for each in (background, notes)
        ]
    [found] = api_backlinks(d100, d100.player, mill, among="post").json()["results"]
    assert found["id"] == str(post.id)
    change(d100.gm, notes, body="Nothing")
    post_edit(actor=d100.player, post_id=post.id, text="Nothing")
    assert backlinks_of(d100.gm, mill) == ["Zoë · Background", "The Long Dark"]


def test_the_notes_of_a_copied_npc_link_too(d100):
    note_write(actor=d100.gm, character_id=d100.guard.id, body="Fears [[Vex]]")
    copy = character_copy(actor=d100.gm, character_id=d100.guard.id)
    assert f"{copy} · Background" in backlinks_of(d100.gm, d100.vex)


def test_a_page_shows_the_latest_and_the_api_has_them_all(d100, monkeypatch):
    monkeypatch.setattr(links, "MOST_BACKLINKS", 2)
    pages = [write(d100.gm, title, "[[Vex]]") for title in "abc"]
    sheet = client_of(d100.player).get(d100.vex.get_absolute_url())
    assert "b c These are the latest 2 links." in text(sheet, "#backlinks :is(li, p)")
    rest = api_backlinks(d100, d100.player, d100.vex, cursor=pages[0].id, limit=1).json()
    assert [each["title"] for each in rest["results"]] == ["b"]
    assert rest["next"]


def test_queries_grow_with_neither_links_nor_posts(d100):
    client, hub = client_of(d100.player), write(d100.gm, "Hub")

    def counts(rooms):
        with CaptureQueriesContext(connection) as saving:
            change(d100.gm, hub, body=" ".join(f"[[Room {number}]]" for number in rooms))
        for number in rooms:
            write(d100.gm, f"Room {number}", "[[Hub]]")
            post_write(actor=d100.gm, text=f"[[Hub]] [[Room {number}]]")
        pages = hub.get_absolute_url(), d100.url("table")
        return len(saving), [counted(lambda url=url: client.get(url))[1] for url in pages]

    counts([0])
    assert counts([1]) == counts(range(2, 20))


def test_a_text_without_links_costs_no_query(d100, django_assert_num_queries):
    page = write(d100.gm, "Plain", "No [links] here")
    write(d100.gm, "Linking", "[[Plain]]")
    with django_assert_num_queries(0):
        html_for(d100.player, page)
    with CaptureQueriesContext(connection) as queries:
        post_write(actor=d100.player, text="Hello")
    assert not [query for query in queries if "wiki_" in query["sql"]]
