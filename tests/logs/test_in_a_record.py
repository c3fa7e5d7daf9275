"""Imported posts in a session's record, its download and its public link."""

from functools import partial

import pytest
from markdown_it import MarkdownIt

from campaigns.actions.notes import note_write
from campaigns.actions.portraits import portrait_set
from rolls.history.participants import attendance, likely_attendees
from scenes.posts.told import ToldRoll
from tests.logs.files import evening, imported
from tests.logs.support import AXE, batch_of, told
from tests.sharing.support import images_of, public_record, rename, status_of, visit
from tests.support.cast import client_of, picture
from tests.support.downloads import body
from tests.support.html import soup, text


@pytest.fixture
def link(d100):
    return public_record(d100)


@pytest.fixture
def say(d100, link):
    return partial(told, batch_of(d100.gm), session=link.session)


def download(cast, link):
    return body(client_of(cast.gm).get(cast.url("session_record_md", link.session_id))).decode()


def test_the_record_and_its_download_have_them(d100, link, say):
    say("Kev", "swings\nhard", AXE, character=d100.vex, is_emote=True)
    say("Goblin", "", ToldRoll("1t[loot]", None), private=True)
    page = client_of(d100.gm).get(d100.url("session_record", link.session_id))
    assert len(soup(page).select(".post .card")) == 2
    assert download(d100, link).endswith(
        "- 19:00 **Vex** (imported from Roll20)\n"
        "  > Vex swings  \n"
        "  > hard\n"
        "  >\n"
        "  > - Axe: Hit · 2d20kh1+5 · rolled 12, 3 (dropped) · **Total 17**\n"
        "- 19:01 **Goblin** (imported from Roll20; GMs only)\n"
        "  > - 1t\\[loot\\]\n"
    )


def test_an_emote_runs_on_from_the_name_in_the_download(d100, link, say):
    say("Kev", "’s hat falls", is_emote=True)
    assert "> Kev’s hat falls" in download(d100, link)


def test_a_record_of_posts_alone_offers_nothing_that_only_rolls_fill(d100):
    imported(d100, evening(), sessions=True)
    page = client_of(d100.gm).get(d100.url("session_record", d100.campaign.sessions.get().id))
    links = {link.text.strip() for link in soup(page).select("main a")}
    assert "Markdown" in links
    assert links.isdisjoint({"Search its rolls", "All starred", "XLSX", "CSV", "JSON Lines"})


def test_text_stays_text_in_the_download(d100, link, say):
    lines = ["# One", "===", "- *two* `three`", "    <b>4</b>", "1. ![a](https://example.org/a)"]
    say("Kev", "\n".join(lines))
    quoted = MarkdownIt().render(download(d100, link)).partition("<blockquote>")[2]
    assert quoted.partition("</blockquote>")[0].strip() == (
        "<p># One<br />\n===<br />\n- *two* `three`<br />\n&lt;b&gt;4&lt;/b&gt;<br />\n"
        "1. ![a](https://example.org/a)</p>"
    )


def test_those_who_were_matched_have_played(d100, link, say):
    say("Kev", "Hi", character=d100.vex)
    say("Kevin", "Hi again", character=d100.vex)
    say("Zed", "", AXE, member=d100.other_player)
    say("Guard", "Halt", character=d100.guard)
    say("Goblin", "Hiss")
    people, rolled_for = attendance(d100.player, link.session)
    assert (dict(people), rolled_for) == ({"gm": [], "other": [], "player": ["Vex"]}, [])
    there = d100.gm, d100.player, d100.other_player
    assert set(likely_attendees(d100.gm, link.session)) == {each.id for each in there}


def test_a_public_link_names_no_real_person(d100, link, say):
    rename(d100.other_player, "Zebulon")
    portrait_set(actor=d100.gm, character_id=d100.vex.id, picture=picture())
    say("Quentin Marsh", "Hello, Kevin and Xanthe")
    say("Kevin", "Vex nods", character=d100.vex)
    say("Xanthe", "greets QUENTIN MARSH", member=d100.other_player, is_emote=True)
    say("Zoë", "A character has this name")
    note_write(actor=d100.gm, session_id=link.session_id, body="Quentin Marsh ran it.")

    page = visit(link)
    assert not any(name in page.text.title() for name in ("Quentin", "Kevin", "Xanthe", "Zebulon"))
    cards = soup(page).select(".post")
    assert [card.h3.text for card in cards] == ["Speaker 1", "Vex", "Player 2", "Zoë"]
    assert "Hello, Vex and Player 2" in text(page)
    assert [face.text.strip() for face in soup(page).select("span.post-face")] == [""] * 3
    assert [status_of(each) for each in images_of(link)] == [200]
