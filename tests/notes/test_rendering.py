import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from difflib import SequenceMatcher
from unittest import mock

import pytest
from django.db import DatabaseError, connection
from django.utils.html import strip_tags

from campaigns import markdown, rendering
from campaigns.actions.campaigns import campaign_update
from campaigns.actions.notes import note_write, page_create, page_delete, page_update
from campaigns.actions.sessions import session_end, session_start
from campaigns.differences import differences
from campaigns.models import Note, Rendering
from campaigns.templatetags.notes import excerpt
from tests.archive.support import exported, imported
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.support.rolling import roll, side

TABLE = re.compile("<div [^>]*><table>")


def table_of(word):
    return "|a|b|\n|-|-|\n" + f"|{word}|2|\n" * rendering.SHORT


@pytest.fixture
def render():
    with mock.patch.object(markdown, "render", wraps=markdown.render) as counted:
        yield counted


@pytest.fixture
def page(d100):
    return page_create(actor=d100.gm, title="Prices", body=table_of("rope"))


def test_each_long_text_is_rendered_once_for_all_pages_and_readers(d100, page, render):
    gm, session = d100.gm, session_start(actor=d100.gm)
    session_end(actor=gm, session_id=session.id)
    campaign_update(actor=gm, description=table_of("about"))
    note_write(actor=gm, session_id=session.id, body=table_of("recap"))
    note_write(actor=gm, character_id=d100.vex.id, body=table_of("born"))
    places = {
        d100.url("campaign_home"): {"about", "recap"},
        session.get_absolute_url(): {"recap"},
        d100.url("session_record", session.id): {"recap"},
        d100.vex.get_absolute_url(): {"born"},
        page.get_absolute_url(): {"rope"},
    }
    for client in map(client_of, (gm, d100.player)):
        for url, words in places.items():
            tables = soup(client.get(url)).select(".prose table")
            assert {each.td.text for each in tables} == words
    assert render.call_count == 4


def test_a_new_revision_replaces_the_old_and_deleting_leaves_none(d100, page):
    rendering.html_of(page)
    page = page_update(actor=d100.gm, note_id=page.id, body=table_of("oil"))
    assert "rope" not in rendering.html_of(page)
    assert "oil" in Rendering.objects.get().html
    page_delete(actor=d100.gm, note_id=page.id)
    assert not Rendering.objects.exists()


def test_html_goes_with_a_text_that_has_become_short(d100, page):
    campaign = campaign_update(actor=d100.gm, description=table_of("secret"))
    for source in (page, campaign):
        rendering.html_of(source)
    page_update(actor=d100.gm, note_id=page.id, title="Costs")
    campaign_update(actor=d100.gm, name="Renamed", description=campaign.description)
    assert Rendering.objects.count() == 2
    page_update(actor=d100.gm, note_id=page.id, body="")
    assert Rendering.objects.get().id == campaign.id
    campaign_update(actor=d100.gm, description="")
    assert not Rendering.objects.exists()


def test_a_page_that_takes_a_campaigns_id_does_not_get_its_html(d100, two_d10):
    link = roll(d100.gm, side(d100.vex)).get_absolute_url()
    words = f"https://example.com{link}\n\n{table_of('rope')}"
    campaign = campaign_update(actor=d100.gm, description=words)
    page = page_create(actor=two_d10.gm, title="Twin", body=words, new_id=campaign.id)
    assert "hx-get" not in rendering.html_of(page)
    assert "hx-get" in rendering.html_of(campaign)


def test_another_renderers_html_is_not_used(page, monkeypatch):
    rendering.html_of(page)
    Rendering.objects.update(html="<script>")
    monkeypatch.setattr(rendering, "_renderer", lambda: "newer")
    assert TABLE.match(rendering.html_of(page))


def test_a_reader_of_the_open_text_never_gets_the_secret_one(d100, page):
    secret = page_update(actor=d100.gm, note_id=page.id, body=table_of("trap"), for_gms=True)
    assert "trap" in text(client_of(d100.gm).get(page.get_absolute_url()))
    assert "trap" in rendering.html_of(secret)
    assert "trap" not in rendering.html_of(page)


def test_html_does_not_travel_in_an_archive(d100, page):
    rendering.html_of(page)
    Rendering.objects.update(html="<script>")
    copy = imported(d100.gm.user, exported(d100.gm)).campaign
    assert TABLE.match(rendering.html_of(copy.notes.get()))


def test_a_page_is_shown_when_its_html_cannot_be_kept(page):
    with mock.patch.object(Rendering.objects, "bulk_create", side_effect=DatabaseError):
        assert "rope" in rendering.html_of(page)


def test_readers_who_arrive_together_share_one_rendering(transactional_db, page, monkeypatch):
    together, turn, held = threading.Barrier(4, timeout=60), threading.Lock(), []

    @contextmanager
    def in_turn(queue):
        together.wait()
        with turn:
            yield

    def render(*arguments, **options):
        held.append(connection.connection)
        return "<p>Done</p>"

    def read(_):
        try:
            return rendering.html_of(page)
        finally:
            connection.close()

    monkeypatch.setattr(rendering, "slow_work", in_turn)
    monkeypatch.setattr(markdown, "render", render)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(read, range(4))) == {"<p>Done</p>"}
    assert held == [None]


def test_a_table_has_no_more_cells_than_its_text_could_spell_out():
    sparse = "|a" * 300 + "|\n" + "|-" * 300 + "|\n" + "x\n" * 300
    html = markdown.render(sparse)
    assert html.count("<td") < len(sparse)
    assert strip_tags(html).count("x") == 300


@pytest.mark.parametrize("mark", ["- ", "> ", "> 1. "])
def test_what_nests_too_deeply_stays_as_text(mark):
    html = markdown.render(f"{mark * 50}deep\n\nafter")
    assert "deep" in html
    assert html.endswith("<p>after</p>\n")


def test_an_excerpt_finds_a_word_far_into_a_note():
    note = Note(body="word " * 5_000 + "the Café burned")
    assert excerpt(note, "cafe") == "… word word word word the Café burned"
    assert excerpt(note, "absent") == excerpt(note)


def test_comparing_repetitive_versions_takes_bounded_work():
    old, new = (
        "".join(f"{words}\nkept {number}\n" for number in range(240))
        for words in ("a " * 197 + "x", "b a " * 98 + "y")
    )
    match = SequenceMatcher.get_opcodes
    with mock.patch.object(SequenceMatcher, "get_opcodes", autospec=True) as matched:
        matched.side_effect = match
        passages = differences(old, new)
    assert matched.call_count < 10
    assert (
        "".join(words for change, words in passages if change != "removed").split() == new.split()
    )
