import pytest

from campaigns import limits
from rolls.actions.notes_and_stars import roll_note_add
from rolls.actions.overruling import roll_rule
from rolls.models import Roll
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.support.html import text
from tests.support.roll_page import Page
from tests.support.rolling import roll, side


@pytest.fixture
def full(two_d10, monkeypatch):
    """A roll at both of its limits."""
    monkeypatch.setattr(limits, "ROLL_NOTES", 2)
    monkeypatch.setattr(limits, "AMENDMENTS", 2)
    made = roll(two_d10.player, side(two_d10.vex))
    for word in ("fade", "glitch"):
        roll_note_add(actor=two_d10.gm, roll_id=made.id, text=word)
        roll_rule(actor=two_d10.gm, roll_id=made.id, outcome=word)
    return made


def test_one_note_too_many_is_refused_and_kept(two_d10, full):
    response = Page(two_d10.player, full).send("note", {"text": "One more"})
    assert text(response, ".errorlist") == "A roll has at most 2 notes."
    assert text(response, "textarea") == "One more"


def test_at_the_limit_a_roll_can_only_be_voided(two_d10, full):
    response = Page(two_d10.gm, full).send("correct", {"label": "The wall"})
    assert "at most 2 amendments" in text(response, ".errorlist")
    gm = Caller(two_d10.gm)
    assert gm("POST", f"rolls/{full.id}/void/", {})["revision"] == 3
    gm.refused("POST", f"rolls/{full.id}/restore/", {})
    gm.refused("POST", f"rolls/{full.id}/set-audience/", {"audience": "gm"})


def test_an_archive_from_before_the_limits_opens(two_d10, full, monkeypatch):
    monkeypatch.setattr(limits, "ROLL_NOTES", 1)
    monkeypatch.setattr(limits, "AMENDMENTS", 1)
    imported(two_d10.gm.user, exported(two_d10.gm))
    copy = Roll.objects.get(imported=True)
    assert (copy.revision, copy.notes.count()) == (2, 2)
