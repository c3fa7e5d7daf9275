import pytest

from campaigns.actions.characters import character_update
from campaigns.actions.notes import note_write, page_create
from campaigns.actions.sessions import session_start
from campaigns.views.notes import NOTES_A_PAGE
from tests.support.cast import client_of
from tests.support.html import soup, text


def search(cast, member, query):
    return client_of(member).get(cast.url("notes"), {"q": query})


def found(cast, member, query):
    return {link.text for link in soup(search(cast, member, query)).select(".note h2 a")}


@pytest.mark.parametrize("query", ["zoe's", "ZOË’S", "cafe zoe", "100%"])
def test_search_ignores_case_accents_and_word_order(d100, query):
    page_create(actor=d100.gm, title="Café", body="It is 100% Zoë’s.")
    page_create(actor=d100.gm, title="Mill", body="Zoë has 100 sacks.")
    assert found(d100, d100.player, query) == {"Café"}


def test_search_matches_only_what_the_viewer_may_read(d100, two_d10):
    session = session_start(actor=d100.gm)
    for for_gms in (False, True):
        note = {"actor": d100.gm, "body": "dragon", "for_gms": for_gms}
        page_create(title="Secret" if for_gms else "Open", **note)
        note_write(session_id=session.id, **note)
        note_write(character_id=d100.vex.id, **note)
        note_write(character_id=d100.guard.id, **note)
    page_create(actor=two_d10.gm, title="Elsewhere", body="dragon")

    assert found(d100, d100.player, "dragon") == {"Open", "Session 1 · Recap", "Vex · Background"}
    assert len(found(d100, d100.gm, "dragon")) == 8


def test_a_result_shows_the_place_that_matched(d100):
    page_create(actor=d100.gm, title="Long", body="filler\n" * 900 + "a **wyvern** lands")
    assert "a wyvern lands" in text(search(d100, d100.gm, "wyvern"), ".note")


@pytest.mark.parametrize("query", ["x" * 201, "a\x00b"])
def test_a_bad_query_is_an_error_by_its_field(d100, query):
    page = search(d100, d100.gm, query)
    assert page.status_code == 400
    assert text(page, "[role=search] .errorlist")


def test_the_next_page_keeps_the_query(d100):
    for number in range(NOTES_A_PAGE + 1):
        page_create(actor=d100.gm, title=f"Room {number}")
    following = soup(search(d100, d100.gm, "room")).select_one("[rel=next]")["href"]
    assert text(client_of(d100.gm).get(d100.url("notes") + following), ".note h2") == "Room 0"


@pytest.mark.parametrize("query", ['"wyvern"', "wyvern.", "“old wyvern”", "(wyvern)"])
def test_quotes_and_stops_around_a_word_do_not_count(d100, query):
    page_create(actor=d100.gm, title="Lair", body="filler " * 900 + "The old wyvern sleeps")
    assert "wyvern sleeps" in text(search(d100, d100.player, query), ".note")


def test_search_finds_the_names_that_head_a_note_as_they_now_are(d100):
    session = session_start(actor=d100.gm, title="The crypt")
    note_write(actor=d100.gm, session_id=session.id, body="We ran")
    for character in d100.vex, d100.guard:
        note_write(actor=d100.gm, character_id=character.id, body="Born at sea")
    character_update(actor=d100.gm, character_id=d100.vex.id, name="Éowyn")

    assert found(d100, d100.player, "crypt ran") == {"Session 1: The crypt · Recap"}
    assert found(d100, d100.player, "eowyn sea") == {"Éowyn · Background"}
    assert found(d100, d100.player, "vex") == found(d100, d100.player, "guard") == set()
    assert found(d100, d100.gm, "guard") == {"Gate guard · Background"}
