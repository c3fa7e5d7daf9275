from unittest import mock

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from campaigns.actions.merging import member_merge
from campaigns.actions.notes import note_write
from campaigns.actions.sessions import session_end, session_start
from campaigns.models import Role
from rolls.actions.free_dice import roll_free
from rolls.actions.notes_and_stars import roll_note_add, roll_star
from rolls.actions.overruling import roll_rule, roll_void
from rolls.actions.requests import request_answer, request_open
from rolls.history.highlights import highlights
from rolls.history.participants import attendance
from tests.review.helpers import card_ids, ids, xlsx_rows
from tests.support.cast import client_of, join, make_cast
from tests.support.downloads import body
from tests.support.html import soup, text
from tests.support.rolling import drawing, roll, side, spec


@pytest.fixture
def session(d100):
    return session_start(actor=d100.gm)


def record(cast, session, viewer, **query):
    return client_of(viewer).get(cast.url("session_record", session.id), query)


def markdown_of(cast, session, viewer, **query):
    return body(client_of(viewer).get(cast.url("session_record_md", session.id), query)).decode()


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


def test_a_failure_at_95_is_worse_than_a_narrow_one_at_15(d100, session):
    roll(d100.gm, side("A", 15, dice=[18]), label="expected")
    pass_or_fail = {"reading": "pass_or_fail"}
    roll(d100.gm, side("B", 95, dice=[97]), label="shocking", options=pass_or_fail)
    roll(d100.gm, side("C", 10, dice=[90]), label="hopeless anyway")
    ruled = roll(d100.gm, side("D", 150, dice=[1]), label="ruled")
    roll_rule(actor=d100.gm, roll_id=ruled.id, outcome="exceptional_failure")

    assert summary(d100.gm, session) == [("Worst failure", "shocking", "95% chance of success")]


def test_the_worst_glitch_is_the_least_likely_one(two_d10):
    session = session_start(actor=two_d10.gm)
    roll(two_d10.gm, side("A", 0, dice=[1, 1]), label="likely")
    roll(two_d10.gm, side("B", 4, dice=[1, 2]), label="unlikely")
    roll(two_d10.gm, side("C", 2, dice=[5, 5]), side("D", 2, dice=[6, 6]), label="even")

    assert ("Worst failure", "unlikely", "97% chance of success") in summary(two_d10.gm, session)


def test_secret_highlights_are_marked(d100, session):
    roll(d100.gm, side("Ogre", 20, dice=[10]), label="Lurk", audience="gm")
    roll(d100.player, side(d100.vex, dice=[99]), label="Fall")

    secret, public = soup(record(d100, session, d100.gm)).select(".highlight")

    assert (secret.select_one(".badge").text.strip(), public.select(".badge")) == ("GM only", [])
    lines = markdown_of(d100, session, d100.gm).splitlines()
    (marked,) = (line for line in lines if line.endswith("(secret: GM only)"))
    assert marked.startswith("- Least likely success")


def test_a_player_whom_the_gm_rolled_for_did_not_play(d100, session):
    roll(d100.gm, side(d100.vex), side(d100.zoe))
    roll(d100.gm, side(d100.guard))
    roll(d100.player, side(d100.vex))

    assert attendance(d100.gm, session) == ([("gm", []), ("player", ["Vex"])], ["Zoë"])
    assert text(record(d100, session, d100.player), "#rolled-for") == "A GM rolled for Zoë."
    assert "A GM rolled for Zoë." in markdown_of(d100, session, d100.player)


def test_both_sides_of_a_challenge_played(d100, session):
    challenge = spec(d100.player, side(d100.vex), side(d100.zoe))
    request = request_open(actor=d100.player, spec=challenge)
    request_answer(actor=d100.other_player, request_id=request.id, side_id=request.side_list[1].id)

    people = [("gm", []), ("other", ["Zoë"]), ("player", ["Vex"])]
    assert attendance(d100.spectator, session) == (people, [])


def test_a_gm_played_without_rolling_unless_they_were_away(d100, session):
    session.replies.create(member=join(d100.campaign, "away", Role.GM), answer="no")
    session = session_end(actor=d100.gm, session_id=session.id)
    late = join(d100.campaign, "late", Role.GM)
    late.joined_at = session.ended_at
    late.save()

    assert attendance(d100.player, session).people == [("gm", [])]


def test_a_gms_old_place_is_named_as_whoever_claimed_it(d100, session):
    place = d100.campaign.members.create(name="old", role=Role.GM, joined_at=session.started_at)
    session = session_end(actor=d100.gm, session_id=session.id)
    claimant = join(d100.campaign, "new", Role.PLAYER)
    member_merge(actor=d100.gm, member_id=place.id, into_id=claimant.id)

    assert attendance(d100.player, session).people == [("gm", []), ("new", [])]


def test_a_renamed_character_is_named_once(d100, session):
    roll(d100.player, side(d100.vex))
    d100.campaign.characters.filter(id=d100.vex.id).update(name="Anna")
    roll(d100.player, side(d100.vex))

    assert attendance(d100.gm, session).people == [("gm", []), ("player", ["Anna"])]


def test_who_played_comes_from_the_rolls_that_the_viewer_sees(d100, session):
    roll(d100.player, side(d100.vex), audience="private")

    assert attendance(d100.gm, session).people == [("gm", []), ("player", ["Vex"])]
    assert attendance(d100.other_player, session).people == [("gm", [])]


def test_each_total_opens_its_rolls(d100, session):
    for die in (10, 20, 99):
        roll(d100.player, side(d100.vex, dice=[die]))
    roll(d100.gm, side(d100.vex), side(d100.guard))
    roll(d100.gm, side(d100.vex), audience="blind")
    roll(d100.gm, side(d100.guard), audience="gm")
    roll_free(actor=d100.player, dice="2d6")
    roll_void(actor=d100.gm, roll_id=roll(d100.player, side(d100.vex)).id)
    session_end(actor=d100.gm, session_id=session.id)
    roll(d100.player, side(d100.vex))
    page, client = soup(record(d100, session, d100.player)), client_of(d100.player)

    expected = "6 rolls · 2 successes · 1 failure · 1 contest · 1 throw of free dice · 1 void roll"
    assert " · ".join(link.text for link in page.select("#totals a")) == expected
    assert expected in markdown_of(d100, session, d100.player)
    for link in page.select("#totals a"):
        assert len(card_ids(client.get(link["href"]))) == int(link.b.text)
    statistics = page.find("a", string="Statistics of this session")["href"]
    assert client.get(statistics).context_data["scope"].session == session


def test_the_players_version_stays_so_on_every_page_and_download(d100, session):
    roll(d100.gm, side(d100.guard), label="Ambush", audience="gm")
    public = [roll(d100.player, side(d100.vex), label="Climb") for _ in range(2)]
    roll(d100.player, side(d100.vex), label="Ambush", audience="private")
    client, url = client_of(d100.gm), d100.url("session_record", session.id)

    with mock.patch("rolls.history.session_record.PAGE_SIZE", 1):
        first = client.get(soup(client.get(url)).select_one("#version a")["href"])
        second = client.get(url + soup(first).select_one("[rel=next]")["href"])

    assert card_ids(first) + card_ids(second) == ids(public)
    xlsx, *others = (client.get(link["href"]) for link in soup(first).select("[href*='export.']"))
    assert xlsx["Content-Disposition"].endswith('session-1-rolls-for-players.xlsx"')
    assert [row["label"] for row in xlsx_rows(xlsx)] == ["Climb", "Climb"]
    assert [(b"Climb" in each, b"Ambush" in each) for each in map(body, others)] == [
        (True, False)
    ] * 3


def test_the_markdown_has_the_faces_of_free_dice(d100, session):
    with drawing(5, 1, 4, 3):
        roll_free(actor=d100.player, dice="4d6kh3")

    markdown = markdown_of(d100, session, d100.gm)
    assert markdown.endswith("4d6kh3 = 12 · rolled 5, 1 (dropped), 4, 3\n")


def test_the_markdowns_recap_reads_elsewhere_as_it_does_here(d100, session):
    jump = roll(d100.player, side(d100.vex, dice=[34]), label="Jump")
    secret = roll(d100.gm, side(d100.guard, dice=[99]), label="Ambush", audience="gm")
    shown, hidden = (d100.url("roll", each.id) for each in (jump, secret))
    recap = f"{shown}, {hidden}. [Again]({shown}) `{shown}` for 2d6*10 and 3d6*100"
    note_write(actor=d100.gm, session_id=session.id, body=recap)

    markdown = markdown_of(d100, session, d100.gm, **{"for": "players"})

    page = BeautifulSoup(MarkdownIt().render(markdown), "html.parser")
    assert [(link.text, link["href"]) for link in page.select("a")] == [
        ("Vex, Jump: Strong Success", f"http://testserver{shown}"),
        (f"http://testserver{hidden}", f"http://testserver{hidden}"),
        ("Again", f"http://testserver{shown}"),
    ]
    assert page.code.text == shown
    assert "2d6*10 and 3d6*100" in page.text
    assert "Ambush" not in markdown


def test_the_page_has_the_recap_and_the_rolls_in_order(d100, session):
    session.notes.create(campaign=d100.campaign, body="We **fled**.", updated_by=d100.gm)
    session.notes.create(campaign=d100.campaign, body="A trap", for_gms=True, updated_by=d100.gm)
    made = [roll(d100.player, side(d100.vex)) for _ in range(3)]
    client, url = client_of(d100.gm), d100.url("session_record", session.id)

    with mock.patch("rolls.history.session_record.PAGE_SIZE", 2):
        first = client.get(url)
        second = client.get(url + soup(first).select_one("[rel=next]")["href"])

    assert card_ids(first) + card_ids(second) == ids(made)
    assert text(first, "#people") == "gm player as Vex"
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
