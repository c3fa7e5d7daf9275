"""Whatever the site can write, or once could, it can import."""

import gzip
import tracemalloc
from datetime import timedelta
from io import BytesIO

import pytest
from django.db.models import F

from campaigns import limits
from campaigns.actions.saved_tests import CHART_TEXT_LENGTH, saved_test_create
from campaigns.models import Campaign, Character, Member, Note
from rollbook.archive import format as archive_format
from rollbook.archive.format import read_records
from rolls.actions.corrections import roll_correct
from rolls.actions.free_dice import roll_free
from rolls.actions.overruling import roll_rule
from rolls.actions.requests import request_open
from rolls.models import RollNote
from rolls.pipeline.results import index
from rolls.pipeline.verifying import checked_rolls
from rolls.specs import Correction
from tests.archive.support import (
    content_of,
    exported,
    first,
    imported,
    kept,
    lines_of,
    packed,
    pages_of,
)
from tests.support.cast import account, client_of
from tests.support.rolling import SKILL, roll, side, spec

ESCAPED = "\x01"  # JSON spends six bytes on it.


def assert_moves(gm):
    archive = exported(gm)
    copy = imported(gm.user, archive)
    assert content_of(lines_of(exported(copy))) == content_of(lines_of(archive))
    assert [problem for _, problems in checked_rolls() for problem in problems] == []
    return copy


def assert_pages_open(gm):
    client = client_of(gm)
    for page in pages_of(gm.campaign):
        assert client.get(page).status_code == 200, page


def with_notes(count, text):
    lines = kept("v1-d100")
    notes = first(lines, "roll")["notes"]
    notes[:] = [notes[0] | {"text": text}] * count
    return packed(lines)


def test_a_line_of_over_eight_megabytes_from_the_first_release(outsider):
    archive = with_notes(1_038, ESCAPED * limits.ROLL_NOTE_LENGTH)
    assert max(map(len, gzip.decompress(archive).splitlines())) > 8 * 2**20
    gm = imported(outsider, archive)
    assert RollNote.objects.filter(roll__campaign=gm.campaign).count() == 1_038


def test_a_longer_line_takes_no_more_memory(db, monkeypatch):
    def peak(count):
        file = BytesIO(with_notes(count, "é" * limits.ROLL_NOTE_LENGTH))
        tracemalloc.start()
        read = sum(1 for *_, record in read_records(file) for _ in record.get("notes", ()))
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert read == count
        return most

    monkeypatch.setattr(archive_format, "MOST_LINE_MEGABYTES", 1)
    assert peak(1_200) < 1.5 * peak(300)


@pytest.mark.parametrize(
    ("limit", "value"), [("SEARCHED_ROLL_NOTES", 100), ("SEARCHED_ROLL_NOTES_LENGTH", 390)]
)
def test_more_notes_than_a_search_takes(d100, monkeypatch, limit, value):
    made = roll(d100.player, side(d100.vex))
    made.note_list = RollNote.objects.bulk_create(
        RollNote(
            roll=made,
            author=d100.player,
            created_at=made.created_at + timedelta(seconds=n),
            text=f"🎲 {n}",
        )
        for n in range(120)
    )
    index(made)
    made.save()
    monkeypatch.setattr(limits, limit, value)
    words = assert_moves(d100.gm).campaign.rolls.get().search_open.split()
    assert ("99" in words, "100" in words) == (True, False)


def test_the_largest_roll_with_more_amendments_than_it_may_have(d100, monkeypatch):
    gm, name = d100.gm, ESCAPED * limits.NAME_LENGTH
    modifiers = [(name, -limits.MODIFIER_SIZE)] * limits.MODIFIERS
    texts = dict.fromkeys(d100.campaign.rules.chart_outcomes, ESCAPED * CHART_TEXT_LENGTH)
    picks = {"skill": SKILL["d100"]}
    test = saved_test_create(actor=gm, name="Heave", picks=picks, chart={"texts": texts})
    made = roll(gm, side(d100.vex, *modifiers), side(d100.zoe, *modifiers), saved_test=test.id)
    for number in range(52):
        label = f"{number}{name}"
        roll_correct(actor=gm, roll_id=made.id, correction=Correction(label=label), reason=label)
    roll(gm, side(d100.vex), label="Afterwards")
    monkeypatch.setattr(limits, "AMENDMENTS", 10)
    monkeypatch.setattr(archive_format, "MOST_LINE_MEGABYTES", 1)
    assert_moves(gm)


def test_the_largest_request_and_more_of_them_than_may_be_open(d100, monkeypatch):
    modifiers = [(ESCAPED * limits.NAME_LENGTH, 1)] * limits.MODIFIERS
    crowd = [side(f"Rat {number}", *modifiers) for number in range(limits.SIDES - 1)]
    request_open(actor=d100.gm, spec=spec(d100.gm, side(d100.vex), *crowd))
    monkeypatch.setattr(limits, "OPEN_REQUESTS", 0)
    assert_moves(d100.gm)


def test_the_largest_page_and_more_of_them_than_there_may_be(d100, monkeypatch):
    body = ESCAPED * limits.NOTE_LENGTH
    Note.objects.create(
        campaign=d100.campaign, title="Long", body=body, author=d100.gm, updated_by=d100.gm
    )
    monkeypatch.setattr(limits, "PAGES", 0)
    assert_moves(d100.gm)


@pytest.mark.parametrize("dice", ["+".join(["d%"] * 67), "d6" + "\N{IDEOGRAPHIC SPACE}" * 198])
def test_free_dice_that_are_long_when_spelt_out(d100, dice):
    roll_free(actor=d100.gm, dice=dice)
    assert_moves(d100.gm)


def test_a_ruling_that_outlasted_its_kind_of_test(d100):
    made = roll(d100.gm, side(d100.vex))
    best = next(iter(made.rules.outcomes))
    roll_rule(actor=d100.gm, roll_id=made.id, outcome=best)
    correction = Correction(options={"reading": "pass_or_fail"})
    made = roll_correct(actor=d100.gm, roll_id=made.id, correction=correction)
    assert made.outcome not in made.rules.odds(made.odds_key)
    assert_pages_open(assert_moves(d100.gm))


def test_luck_that_was_returned_without_a_limit(two_d10):
    Character.objects.filter(id=two_d10.vex.id).update(luck=5_000)
    assert_moves(two_d10.gm)


def test_a_campaign_whose_clock_was_once_years_ahead(d100):
    Campaign.objects.update(clock=F("clock") + timedelta(days=10_000))
    before = roll(d100.gm, side(d100.vex))
    gm = assert_moves(d100.gm)
    assert roll(gm, side("Rat", 10)).created_at > before.created_at


def test_a_full_campaign_seats_whoever_imports_it(d100):
    campaign = d100.campaign
    Member.objects.bulk_create(
        Member(campaign=campaign, name=f"Guest {n}", role="player", joined_at=campaign.clock)
        for n in range(limits.MEMBERS - campaign.members.count())
    )
    gm = d100.gm
    for moves, name in enumerate(("ash", "birch"), start=1):
        gm = imported(account(name), exported(gm))
        assert (gm.is_gm, gm.campaign.members.count()) == (True, limits.MEMBERS + moves)
