from unittest import mock

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from campaigns.actions.sessions import session_start
from rolls.actions.notes_and_stars import roll_note_add, roll_star
from rolls.actions.overruling import roll_rule, roll_void
from rolls.history.highlights import highlights, who_played
from tests.review.helpers import card_ids, ids
from tests.support.cast import client_of, make_cast
from tests.support.downloads import body
from tests.support.html import soup, text
from tests.support.rolling import roll, side


@pytest.fixture
def session(d100):
    return session_start(actor=d100.gm)


def summary(viewer, session):
    return [(h.title, h.roll.label, h.remark) for h in highlights(viewer, session)]


def test_highlights_are_worked_out_from_the_record(d100, session):
    def test(label, target, die):
        return roll(d100.gm, side("Someone", target, dice=[die]), label=label)

    test("easy", 80, 10)
    test("long shot", 12, 11)
    test("longer shot that missed", 6, 50)
    test("bad", 10, 90)
    test("bad and surprising", 30, 95)
    roll_void(actor=d100.gm, roll_id=test("void", 5, 1).id)
    roll_rule(actor=d100.gm, roll_id=test("ruled", 5, 7).id, outcome="narrow_success")
    roll(d100.gm, side("A", 60, dice=[5]), side("B", 60, dice=[55]), label="rout")
    close = roll(d100.gm, side("A", 60, dice=[35]), side("B", 60, dice=[25]), label="close")
    roll_star(actor=d100.player, roll_id=close.id, starred=True)

    assert summary(d100.spectator, session) == [
        ("Least likely success", "long shot", "12% chance of success"),
        ("Worst failure", "bad and surprising", "30% chance of success"),
        ("Closest contest", "close", "A margin of 1"),
        ("Starred", "close", "1 star"),
    ]


@pytest.mark.parametrize("audience", ["outcome", "blind", "gm"])
def test_hidden_numbers_make_no_highlight(d100, session, audience):
    roll(d100.gm, side(d100.vex, dice=[10]), side("Ogre", 60, dice=[90]), audience=audience)

    assert len(summary(d100.gm, session)) == 2
    assert summary(d100.player, session) == []


def test_who_played_comes_from_the_rolls_that_the_viewer_sees(d100, session):
    roll(d100.gm, side(d100.vex), side(d100.zoe), audience="blind")
    roll(d100.gm, side(d100.guard))

    assert who_played(d100.gm, session) == [("gm", []), ("other", ["Zoë"]), ("player", ["Vex"])]
    assert who_played(d100.player, session) == [("gm", []), ("player", ["Vex"])]


def test_the_page_has_the_recap_and_the_rolls_in_order(d100, session):
    session.notes.create(campaign=d100.campaign, body="We **fled**.", updated_by=d100.gm)
    session.notes.create(campaign=d100.campaign, body="A trap", for_gms=True, updated_by=d100.gm)
    made = [roll(d100.player, side(d100.vex)) for _ in range(3)]
    client, url = client_of(d100.gm), d100.url("session_record", session.id)

    with mock.patch("rolls.history.session_record.PAGE_SIZE", 2):
        first = client.get(url)
        second = client.get(url + soup(first).select_one("[rel=next]")["href"])

    assert card_ids(first) + card_ids(second) == ids(made)
    assert text(first, "#people") == "player as Vex"
    assert "We fled." in text(first)
    assert "A trap" not in text(first)


def test_the_markdown_has_the_whole_record(d100, session):
    session.notes.create(campaign=d100.campaign, body="We **fled**.", updated_by=d100.gm)
    roll(d100.player, side(d100.vex, dice=[34]), label="First")
    roll(d100.player, side(d100.vex, dice=[99]), label="Second")

    response = client_of(d100.player).get(d100.url("session_record_md", session.id))
    markdown = body(response).decode()

    assert response["Content-Disposition"] == 'attachment; filename="the-long-dark-session-1.md"'
    assert markdown.startswith("# Session 1\n")
    assert "- player as Vex\n\n## Recap\n\nWe **fled**.\n" in markdown
    assert "- Worst failure (65% chance of success): Vex, Second: **Strong Failure**" in markdown
    rolls = markdown.partition("## Rolls")[2]
    assert "  - Vex: Might 20 + Grit 15 + Climb 30 = 65 · rolled 34 · 3 Hits" in rolls
    assert rolls.index("First") < rolls.index("Second")


@pytest.mark.parametrize(
    "markup", ["<b>x</b>", "![a](b)", "# *a* `b`", "1. a", "- a", "&amp; \\", "> a", "---"]
)
def test_names_and_notes_stay_text_in_the_markdown(db, markup):
    cast = make_cast("d100", name=markup)
    session = session_start(actor=cast.gm)
    made = roll(cast.gm, side(markup, 50), label=markup)
    roll_note_add(actor=cast.gm, roll_id=made.id, text=f"See\n\n{markup}")

    markdown = body(client_of(cast.gm).get(cast.url("session_record_md", session.id))).decode()
    page = BeautifulSoup(MarkdownIt().render(markdown), "html.parser")

    assert {tag.name for tag in page.find_all()} == {"h1", "h2", "p", "ul", "li", "strong"}
    assert page.select_one("p").text.startswith(f"{markup},")
    working, note = (item.text for item in page.select("li li"))
    assert (working.startswith(f"{markup}:"), note) == (True, f"gm: See {markup}")


def test_only_a_played_session_of_this_campaign_has_a_record(d100):
    planned = d100.campaign.sessions.create()
    foreign = session_start(actor=make_cast("d100").gm)

    for name in ("session_record", "session_record_md"):
        for session in (planned, foreign):
            assert client_of(d100.gm).get(d100.url(name, session.id)).status_code == 404
