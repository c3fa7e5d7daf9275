"""A session's record under its scenes, and the recap that starts from them."""

import re
from datetime import timedelta
from unittest import mock

import pytest
from django.utils import timezone

from campaigns.access.notes import note_on
from campaigns.actions.locking import GMS, backdated, locked
from campaigns.actions.notes import note_write
from campaigns.actions.sessions import scene_set, session_end, session_start
from campaigns.models import GameSession
from rolls.actions.free_dice import roll_free
from rolls.actions.notes_and_stars import roll_star
from rolls.actions.overruling import roll_reroll
from scenes.actions.lines import line_write
from scenes.actions.posts import post_write
from tests.review.test_session_record import markdown_of, record
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.support.rolling import roll, side


@pytest.fixture
def session(d100):
    return session_start(actor=d100.gm)


def play(cast, scene, label, die=50, **how):
    scene_set(actor=cast.gm, scene=scene)
    return roll(cast.gm, side("Someone", 60, dice=[die]), label=label, **how)


def headings(page):
    return [each.get_text() for each in soup(page).select(".scene-heading")]


def markdown_headings(download):
    return [line[4:] for line in download.splitlines() if line.startswith("### ")]


def outline(cast, session, viewer):
    return client_of(viewer).get(cast.url("recap_outline", session.id))


def fields_of(page):
    form = soup(page).select_one("form.panel")
    hidden = {each["name"]: each.get("value", "") for each in form.select("input")}
    return form["action"], hidden | {"body": form.textarea.get_text().removeprefix("\n")}


def test_each_scene_heads_what_happened_in_it(d100, session):
    play(d100, "", "Before")
    first = play(d100, "The *gate*", "Knock")
    play(d100, "The *gate*", "Knock again")
    play(d100, "The yard", "Cross")
    roll_reroll(actor=d100.gm, roll_id=first.id, reason="Cocked")
    play(d100, "", "Aside")
    play(d100, "The *gate*", "Leave")

    page = record(d100, session, d100.player)
    assert headings(page) == ["The *gate*", "The yard", "Between scenes", "The *gate*"]
    assert "Cross" in soup(page).select(".scene-heading")[1].find_next_sibling().get_text()
    with mock.patch("rolls.history.exports.streaming.BATCH_SIZE", 2):
        download = markdown_of(d100, session, d100.player)
    gate = r"The \*gate\*"
    assert markdown_headings(download) == [gate, "The yard", "Between scenes", gate]
    assert "\n## Rolls\n" in download


def test_posts_stand_among_the_rolls_under_their_scenes(d100, session):
    play(d100, "The gate", "Knock")
    post_write(actor=d100.gm, text="Nobody *answers*.", narrator=True)
    scene_set(actor=d100.gm, scene="The yard")
    with locked(d100.gm, GMS) as gm:
        line_write(gm, "A dog barks")
    post_write(actor=d100.player, text="# Not a scene\n\nI jump [[2d6]] feet.")
    post_write(actor=d100.gm, text="A trap.", to=[])

    story = ["The gate", "Knock", "Nobody ", "The yard", "A dog barks", "I jump", "2d6"]
    page, download = record(d100, session, d100.player), markdown_of(d100, session, d100.player)
    for told in text(page, ".cards"), download.partition("\n## Rolls and posts\n")[2]:
        assert re.search(".*".join(story), told, re.DOTALL)
        assert "A trap" not in told
    assert headings(page) == markdown_headings(download) == ["The gate", "The yard"]
    assert "A trap" in markdown_of(d100, session, d100.gm)


def test_the_download_of_a_session_that_lasts_for_days_says_when_each_begins(d100, session):
    tomorrow = timezone.now() + timedelta(days=1)
    post_write(actor=d100.player, text="Tonight")
    with backdated(tomorrow):
        post_write(actor=d100.player, text="Next day")
        post_write(actor=d100.player, text="Same day")

    story = markdown_of(d100, session, d100.player).partition("Tonight")[2]
    assert re.findall(r"^\*(.*)\*$", story, re.MULTILINE) == [f"{tomorrow.day} {tomorrow:%b %Y}"]
    assert story.index(f"{tomorrow:%Y}") < story.index("Next day")


def test_whoever_spoke_as_their_character_played(d100, session):
    def people():
        return [
            each.get_text()
            for each in soup(record(d100, session, d100.spectator)).select("#people li")
        ]

    post_write(actor=d100.spectator, text="Good luck!")
    post_write(actor=d100.player, text="Psst.", character_id=d100.vex.id, to=[])
    assert people() == ["gm"]

    post_write(actor=d100.player, text="Hello?", character_id=d100.vex.id)
    assert people() == ["gm", "player as Vex"]
    roll_free(actor=d100.player, dice="d6", character_id=d100.vex.id)
    assert people() == ["gm", "player as Vex"]


def test_a_scene_with_nothing_for_a_reader_has_no_heading(d100, session):
    play(d100, "The gate", "Knock")
    play(d100, "Meanwhile, the traitor", "Plot", audience="gm")
    play(d100, "The gate", "Knock again")

    assert len(headings(record(d100, session, d100.gm))) == 3
    assert headings(record(d100, session, d100.player)) == ["The gate"]
    assert headings(record(d100, session, d100.gm, **{"for": "players"})) == ["The gate"]
    assert markdown_headings(markdown_of(d100, session, d100.player)) == ["The gate"]


def test_the_outline_has_the_scenes_and_highlights_that_everyone_saw(d100, session):
    luck = play(d100, "The gate", "Pick the [lock]", die=1)
    roll_star(actor=d100.player, roll_id=luck.id, starred=True)
    plot = play(d100, "Meanwhile, the traitor", "Plot", die=100, audience="gm")
    roll_star(actor=d100.gm, roll_id=plot.id, starred=True)
    play(d100, "The yard", "Cross")
    session_end(actor=d100.gm, session_id=session.id)

    action, fields = fields_of(page := outline(d100, session, d100.gm))
    assert "no-store" in page["Cache-Control"]
    assert fields["body"].split("\n\n") == [
        "## The gate",
        r"Least likely success: Someone, Pick the \[lock\]",
        luck.get_absolute_url(),
        "## The yard",
    ]
    assert not note_on(d100.gm, session=session).body
    client_of(d100.gm).post(action, fields)
    assert note_on(d100.player, session=session).body == fields["body"]


def test_the_outline_never_replaces_a_recap(d100, session):
    play(d100, "The gate", "Knock")
    action, fields = fields_of(outline(d100, session, d100.gm))
    note_write(actor=d100.player, session_id=session.id, body="We knocked.")

    refused = client_of(d100.gm).post(action, fields)
    assert refused.status_code == 409
    assert "We knocked." in text(refused)
    assert "## The gate" in soup(refused).textarea.get_text()
    assert outline(d100, session, d100.gm).url == action


def test_with_nothing_to_start_from_the_editor_opens_empty(d100, session):
    assert outline(d100, session, d100.player).url == d100.url("recap_edit", session.id)
    assert outline(d100, session, d100.spectator).status_code == 403


def test_ending_a_session_offers_its_gm_the_recap_until_it_is_written(d100, session):
    def offer(viewer):
        return soup(client_of(viewer).get(d100.url("table"))).select_one("#recap-offer")

    address = d100.url("recap_outline", session.id)
    assert not offer(d100.gm)
    ended = client_of(d100.gm).post(d100.url("session_end", session.id), follow=True)
    assert soup(ended).select_one(f"a[href='{address}']")
    assert offer(d100.gm)["href"] == address
    assert not offer(d100.player)

    note_write(actor=d100.player, session_id=session.id, body="We knocked.")
    assert not offer(d100.gm)
    note_write(actor=d100.player, session_id=session.id, body="")
    assert offer(d100.gm)
    GameSession.objects.update(ended_at=timezone.now() - timedelta(hours=13))
    assert not offer(d100.gm)
