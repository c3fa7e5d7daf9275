"""The wiki's index by kind and tag, a page's own labels, and pages on the GM's screen."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.notes import page_check, page_create, page_delete, pages_store
from campaigns.views import shelves
from scenes.screen import pages as screen_pages
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text


@pytest.fixture
def world(d100):
    for title, category, tags in [
        ("Mill", "Place", ["Île", "ruin"]),
        ("Inn", "place", ["ÎLE"]),
        ("Tower", "Place", []),
        ("Guild", "Faction", ["Île"]),
    ]:
        page_create(actor=d100.gm, title=title, category=category, tags=tags, body=f"A {title}")
    return d100


def index(cast, member, **chosen):
    return client_of(member).get(cast.url("notes"), chosen)


def test_kinds_and_tags_are_counted_in_any_case(world):
    page = index(world, world.player)
    assert text(page, ".kinds a") == "Faction 1 Place 3"
    assert text(page, ".tags a") == "#Île 3 #ruin 1"


def test_a_kind_a_tag_and_a_search_narrow_one_another(world):
    page = index(world, world.player, kind="PLACE", tag="île")
    assert text(page, ".note h2") == "Inn Mill"
    assert text(page, ".kinds a") == "Faction 1 Place 2"

    search = {
        field["name"]: field.get("value") for field in soup(page).select(".note-search input")
    }
    assert text(index(world, world.player, **search | {"q": "a mill"}), ".note h2") == "Mill"

    letting_go = soup(page).select_one(".tags [aria-current]")["href"]
    places = client_of(world.player).get(world.url("notes") + letting_go)
    assert text(places, ".note h2") == "Inn Mill Tower"


def test_pages_for_others_leave_no_trace_in_the_index_or_the_editor(world):
    def seen():
        pages = [index(world, world.player, **chosen) for chosen in ({}, {"tag": "cult"})]
        editor = client_of(world.player).get(world.url("page_create"))
        offered = soup(editor).select("#page-kinds, #common-tags")
        return [
            str(each) for page in pages for each in soup(page).select("nav, li, .empty")
        ], offered

    before = seen()
    for audience in {"for_gms": True}, {"readers": [world.other_player.id]}:
        page_create(actor=world.gm, title="X", category="God", tags=["cult", "ÎLE"], **audience)
    assert seen() == before
    assert text(index(world, world.other_player), ".kinds a") == "Faction 1 God 1 Place 3"


@pytest.mark.parametrize("chosen", [{"kind": "x" * 41}, {"tag": "a\x00b"}])
def test_an_impossible_label_is_named(world, chosen):
    page = index(world, world.gm, **chosen)
    assert page.status_code == 400
    assert f"names a {next(iter(chosen))}" in text(page, ".notice")


def test_rare_tags_are_folded_away_unless_chosen(world, monkeypatch):
    monkeypatch.setattr(shelves, "IN_SIGHT", 1)
    assert text(index(world, world.gm), ".tags details a") == "#ruin 1"
    assert text(index(world, world.gm, tag="ruin"), ".tags > p a") == "#ruin 1"
    monkeypatch.setattr(shelves, "MOST", 2)
    assert "And 1 rarer" in text(index(world, world.gm, tag="unknown"), ".tags")


def test_more_pages_cost_the_index_no_more_queries(world):
    client = client_of(world.player)

    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get(world.url("notes"), {"kind": "place", "tag": "ruin"})
        return [query["sql"] for query in made]

    queries()
    few = queries()
    labels = {"category": "Place", "tags": ["ruin"]}
    pages = [page_check(actor=world.gm, title=f"Room {n}", **labels) for n in range(60)]
    pages_store(actor=world.gm, pages=pages)
    many = queries()
    assert len(many) == len(few)
    (with_bodies,) = (sql for sql in many if '"campaigns_note"."body"' in sql)
    assert with_bodies.endswith("LIMIT 48")
    assert "search_text" not in with_bodies


def test_a_page_leads_to_its_kind_and_tags_and_names_its_readers(d100):
    labels = {"category": "Q&A", "tags": ["a+b"], "readers": [d100.player.id, d100.spectator.id]}
    page = page_create(actor=d100.gm, title="Letter", **labels)
    player = client_of(d100.player)
    shown = player.get(page.get_absolute_url())
    assert text(shown, ".page-head .badge") == "For player, spectator and the GMs"
    links = soup(shown).select(".eyebrow a, .tags a")
    assert [text(player.get(link["href"]), ".note h2") for link in links] == ["Letter"] * 2


def test_the_gms_screen_lists_the_latest_pages_and_shows_one(world, monkeypatch):
    monkeypatch.setattr(screen_pages, "MOST", 2)
    lair = page_create(actor=world.gm, title="Lair", body="A *wyvern*", for_gms=True)
    gm = client_of(world.gm)
    listed = gm.get(world.url("screen"), {"section": "pages"})
    assert text(listed, ".screen-list") == "Lair GMs only Guild Faction"
    assert "The rest are in the wiki" in text(listed)

    address = soup(listed).select_one(".screen-list a")["href"]
    assert text(gm.get(address), ".prose em") == "wyvern"
    page_delete(actor=world.gm, note_id=lair.id)
    assert text(gm.get(address, headers=HTMX), ".screen-list") == "Guild Faction Tower Place"
