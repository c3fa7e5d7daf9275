import json

import pytest
from django.core.exceptions import ValidationError

from bridges.logs.storing.matches import Match
from bridges.logs.survey import Survey
from campaigns.models import GameSession
from tests.logs.files import DAY, EVENING, HOUR, MINUTE, WEEK, evening, imported, said, surveyed


def spans(found):
    return [(each.started_at, each.ended_at, each.messages) for each in found.sessions]


def test_it_counts_what_is_here_and_what_is_new(d100):
    old = evening(count=3)
    imported(d100, old)
    old[0]["whisper"] = ["theGm"]
    new = [said(at=EVENING + HOUR, roll=7, private=True), said(at=EVENING + 2 * HOUR, by="Osk")]
    found = surveyed(d100, [*old, *new, {"_id": "broken", "content": "No time."}])
    assert (found.messages, found.private, found.rolls) == (5, 2, 1)
    assert (found.already_here, found.new, found.made_private) == (3, 2, 1)
    assert (found.first_at, found.last_at) == (EVENING, EVENING + 2 * HOUR)
    assert found.unreadable_count == len(found.unreadable) == 1
    counts = [(s.name, s.messages, s.private, s.rolls, s.new, s.said) for s in found.speakers]
    assert counts == [("Wren", 4, 2, 1, 1, "Line 0."), ("Osk", 1, 0, 0, 1, "Onward.")]
    assert [each.id for each in found.samples] == [each["_id"] for each in new]


def test_one_sample_has_a_roll_however_late_the_first_comes(d100):
    rolls = [said(at=EVENING + HOUR, roll=face) for face in (4, 5)]
    samples = surveyed(d100, [*evening(count=20), *rolls]).samples
    assert [[roll.total for roll in each.rolls] for each in samples] == [[], [], [], [], [4]]


def test_the_samples_are_of_each_sort(d100):
    late = [said("Hush.", EVENING + HOUR, private=True), said("Hello.", EVENING + DAY)]
    samples = surveyed(d100, [*evening(roll=2), *late]).samples
    assert [each.text for each in samples] == ["Line 0.", "Line 1.", "Line 2.", "Hush.", "Hello."]


def test_a_speaker_is_known_by_their_talk_before_their_sheets_cards(d100):
    card = "<h3>Fireball</h3><p>A bright streak flashes from your pointing finger.</p>"
    records = [said(card), said("Hm."), said("Not the cellar."), said(card), said(card, by="Osk")]
    assert [each.said[:8] for each in surveyed(d100, records).speakers] == ["Not the ", "Fireball"]


def test_it_comes_back_whole_from_json(d100):
    imported(d100, evening(EVENING + WEEK), sessions=True)
    found = surveyed(d100, [*evening(by="Vex", roll=3), said(at=EVENING + WEEK, by="gm")])
    assert found.renumbered
    assert Survey.from_json(json.loads(json.dumps(found.as_json()))) == found


def test_a_speaker_is_suggested_whoever_has_that_name(d100):
    d100.campaign.characters.create(name="Rat", is_npc=True, is_extra=True)
    d100.campaign.characters.create(name="Vex", is_npc=True)
    d100.campaign.members.create(name="Vex", role="player")
    names = "VEX", "zoe", "Player (GM)", "Gate guard", "Rat"
    found = surveyed(d100, [said(by=name) for name in names])
    assert [each.match for each in found.speakers] == [
        Match(d100.vex.id),
        Match(d100.zoe.id),
        Match(member=d100.player.id),
        Match(d100.guard.id),
        Match(),
    ]


def test_an_earlier_batchs_match_goes_first(d100):
    imported(d100, [said(by="Vex")], speakers={"Vex": Match(d100.zoe.id)})
    assert surveyed(d100, [said(by="Vex")]).speakers[0].match == Match(d100.zoe.id)


def test_gaps_of_several_hours_part_the_sessions(d100):
    after_supper = evening(EVENING + 2 * HOUR)
    found = surveyed(d100, [*evening(), *after_supper, *evening(EVENING + 8 * HOUR)])
    assert spans(found) == [
        (EVENING, EVENING + 2 * HOUR + 9 * MINUTE, 20),
        (EVENING + 8 * HOUR, EVENING + 8 * HOUR + 9 * MINUTE, 10),
    ]
    assert [each.number for each in found.sessions] == [1, 2]


def test_stray_messages_and_a_sheet_being_tried_are_no_session(d100):
    strays = [*evening(EVENING + DAY, 2), *evening(EVENING + 2 * DAY, 8)]
    assert len(surveyed(d100, [*evening(count=100), *strays]).sessions) == 1
    assert not surveyed(d100, evening(count=2)).sessions


@pytest.mark.parametrize("every", [5 * MINUTE, HOUR, 3 * HOUR])
def test_a_group_that_plays_by_post_gets_only_its_real_sittings(d100, every):
    days = [each for day in range(60) for each in evening(EVENING + day * DAY, 7, every)]
    found = surveyed(d100, [*days, *evening(EVENING - WEEK, 60)])
    assert [each.messages for each in found.sessions] == [60]


def test_past_the_limit_the_largest_are_suggested(d100, monkeypatch):
    monkeypatch.setattr("bridges.logs.storing.sessions.PAST_SESSIONS", 2)
    weeks = [each for n, size in enumerate([8, 6, 9]) for each in evening(EVENING + n * WEEK, size)]
    assert [each.messages for each in surveyed(d100, weeks).sessions] == [8, 9]


def test_private_messages_shape_no_session(d100):
    around = [said(at=EVENING + n * MINUTE, private=True) for n in (-20, 40)]
    bridge = evening(EVENING + 2 * HOUR, 3, 2 * HOUR, private=True)
    public = [*evening(), *evening(EVENING + 8 * HOUR)]
    found = surveyed(d100, [*public, *around, *bridge, *evening(EVENING + WEEK, private=True)])
    assert [span[:2] for span in spans(found)] == [s[:2] for s in spans(surveyed(d100, public))]
    assert found.sessions[0].messages == 12


def test_a_stretch_joins_the_session_that_it_overlaps(d100):
    start = EVENING + WEEK
    own = GameSession.objects.create(
        campaign=d100.campaign, number=1, started_at=start, ended_at=start + HOUR
    )
    found = surveyed(d100, [*evening(), *evening(start - MINUTE, 2)])
    assert [(each.number, each.joins) for each in found.sessions] == [(1, None), (2, own.id)]
    assert found.renumbered == ((1, 2),)


@pytest.mark.parametrize(
    ("limit", "value", "words"),
    [
        ("tally.BATCH_SPEAKERS", 2, "at most 2 speakers"),
        ("room.BATCHES", 1, "at most 1 imported logs"),
        ("room.IMPORTED_MEGABYTES", 0.002, "MB of its archive"),
    ],
)
def test_a_log_past_a_limit_is_refused(d100, monkeypatch, limit, value, words):
    here = evening(count=3)
    imported(d100, here)
    monkeypatch.setattr(f"bridges.logs.storing.{limit}", value)
    for attempt in surveyed, imported:
        with pytest.raises(ValidationError, match=words):
            attempt(d100, [said(by=name) for name in "ABC"])
        assert attempt(d100, here).new == 0
    assert d100.campaign.posts.count() == 3
