"""The search of a whole campaign."""

from random import Random

import pytest
from django.db import connection

from campaigns.access.notes import has_words
from campaigns.actions.characters import character_create
from campaigns.actions.notes import note_write, page_create, page_update
from campaigns.actions.sessions import session_start
from campaigns.models import Note
from campaigns.text_index import has_pieces, pieces_of
from rolls.actions.free_dice import roll_free
from scenes.actions.posts import post_write
from tests.performance.test_search_index import WORDS
from tests.search.support import found, search_page
from tests.support.cast import client_of
from tests.support.html import soup, text


def test_one_search_finds_every_kind_and_leads_to_it(d100):
    gm = d100.gm
    miller = character_create(actor=gm, name="The Miller")
    session = session_start(actor=gm, title="Fire at the mill")
    page = page_create(actor=gm, title="Old Mill", body="It *leans*.")
    background = note_write(actor=gm, character_id=d100.vex.id, body="Born in a windmill.")
    post = post_write(actor=gm, text="The MÍLL burns", narrator=True)
    (roll,) = roll_free(actor=gm, dice="1d1+6", label="Leap from the mill")
    page_create(actor=gm, title="Elsewhere", body="Nothing grinds here.")

    links = soup(search_page(d100.player, "mill")).select("main .hits a")
    things = miller, session, page, background, post, roll
    assert [link["href"] for link in links] == [each.get_absolute_url() for each in things]
    assert [link.select_one(".excerpt").text for link in links[2:]] == [
        "It leans.",
        "Born in a windmill.",
        "The MÍLL burns",
        "7",
    ]
    kinds = [kind for kind, _ in found(d100.player, "mill")]
    assert kinds == ["character", "session", "page", "background", "post", "roll"]


def test_titles_come_first_and_then_the_latest_texts(d100):
    for title, body in ("Mill Road", ""), ("A mill", ""), ("Early", "mill"), ("Late", "mill"):
        page_create(actor=d100.gm, title=title, body=body)
    titles = [title for _, title in found(d100.player, "mill")]
    assert titles == ["Mill Road", "A mill", "Late", "Early"]


@pytest.mark.parametrize(
    ("query", "shown"), [("mill", "Pond A mill."), ("mill wyvern", "Pond Secret A mill wyvern.")]
)
def test_a_gm_is_told_when_an_excerpt_is_from_a_secret_block(d100, query, shown):
    page_create(actor=d100.gm, title="Pond", body="A mill.\n::: secret\nA mill wyvern.\n:::")
    assert text(search_page(d100.gm, query), "main .hits a") == shown


def test_a_word_in_no_recent_note_is_still_found(d100, monkeypatch):
    monkeypatch.setattr("wiki.access.search.LATEST_NOTES", 2)
    for title, body in ("First", "zeppelin"), ("Second", ""), ("Third", "zeppelin"), ("Last", ""):
        page_create(actor=d100.gm, title=title, body=body)
    assert found(d100.player, "zeppelin") == [("page", "Third"), ("page", "First")]


def test_a_renamed_page_is_found_by_its_new_title_alone(d100):
    page = page_create(actor=d100.gm, title="Old Mill")
    page_create(actor=d100.gm, title="Road", body="To [[Old Mill|it]]")
    page_update(actor=d100.gm, note_id=page.id, title="The Ruin")
    assert found(d100.gm, "ruin") == [("page", "The Ruin")]
    assert found(d100.gm, "old") == [("page", "Road")]


def test_more_leads_to_all_of_a_kind(d100):
    for number in range(5):
        page_create(actor=d100.gm, title=f"Mill {number}")
        post_write(actor=d100.gm, text=f"Mill {number}")
    under_the_box = soup(search_page(d100.player, "mill", HX_Request="true"))
    assert not under_the_box.select("header")
    assert len(under_the_box.select("a:not(.more)")) == 8
    for more in under_the_box.select("a.more"):
        everything = text(client_of(d100.player).get(more["href"]))
        assert all(f"Mill {number}" in everything for number in range(5))
    assert [more.text for more in under_the_box.select("a.more")] == ["More pages", "More posts"]
    assert not soup(search_page(d100.player, "mill")).select("a.more")


@pytest.mark.parametrize(
    ("query", "status", "words"),
    [
        ("", 200, "Type a few words"),
        ("<b>zeppelin", 200, "Nothing has all of “<b>zeppelin”"),
        ("x" * 201, 400, "200"),
        ("a\0", 400, "Null"),
    ],
)
def test_a_search_that_finds_nothing_says_why(d100, query, status, words):
    page = search_page(d100.gm, query)
    assert page.status_code == status
    assert words in text(page)


@pytest.mark.parametrize("word", [*WORDS, "theresa"])
def test_the_index_alone_rules_other_notes_out(d100, word):
    wanted = page_create(actor=d100.gm, title="A", body=f"a{word}b")
    page_create(actor=d100.gm, title="B", body="There is her heresy, and a rest on the mesa.")
    notes = Note.objects.filter(has_words(d100.player, word))
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_seqscan = off")
    plan = notes.explain(analyze=True)
    assert list(notes) == [wanted]
    assert "note_search_pieces" in plan
    assert "Rows Removed" not in plan


def test_a_texts_pieces_hold_those_of_any_part_of_its_words():
    random = Random(1)
    for _ in range(200):
        word = "".join(random.choices("abcé龍%", k=random.randint(1, 12)))
        start = random.randrange(len(word))
        part = word[start : random.randint(start + 1, len(word))]
        ((_, wanted),) = has_pieces("column", [part]).children
        assert wanted
        assert set(wanted) <= set(pieces_of(f"an {word}\nhere"))


@pytest.mark.parametrize("route", ["table", "history", "characters", "notes", "log", "search"])
def test_the_box_shares_no_id_with_a_pages_own_search(d100, route):
    page = soup(client_of(d100.gm).get(d100.url(route)))
    ids = [each["id"] for each in page.select("[id]")]
    assert len(ids) == len(set(ids))
    assert len(page.select("input#campaign-search")) == 1
