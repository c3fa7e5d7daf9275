import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import DatabaseError, transaction
from django.http import Http404

from campaigns import limits
from rolls.access.matching import has_words
from rolls.access.roll_view import see
from rolls.access.rolls import get_roll, visible_rolls
from rolls.actions.notes_and_stars import roll_note_add, roll_note_hide
from rolls.actions.overruling import roll_restore, roll_void
from rolls.models import RollNote
from rolls.pipeline.verifying import problems_of
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.support.cast import client_of
from tests.support.html import form_data, soup, text
from tests.support.rolling import roll, side


def noted(cast, *texts):
    made = roll(cast.player, side(cast.vex))
    for each in texts:
        made = roll_note_add(actor=cast.player, roll_id=made.id, text=each)
    return made


def hide(cast, made, place=0, **options):
    note_id = made.note_list[place].id
    return roll_note_hide(actor=cast.gm, roll_id=made.id, note_id=note_id, **options)


def notes_for(viewer, made):
    seen = see(get_roll(viewer, made.id), viewer)
    return [note.text for note in seen.notes], [note.text for note in seen.hidden_notes]


def test_a_gm_hides_a_note_on_the_page_and_shows_it_again(d100):
    made, gm = noted(d100, "The butler did it"), client_of(d100.gm)
    url = made.get_absolute_url()

    def press():
        note = soup(gm.get(url)).select_one("#notes li")
        assert gm.post(note.form["action"], form_data(note.form)).url == f"{url}#{note['id']}"

    def found():
        return visible_rolls(d100.gm).filter(has_words(d100.gm, "butler")).exists()

    press()
    assert "butler" not in text(client_of(d100.other_player).get(url))
    assert "butler" not in text(gm.get(d100.url("table")))
    assert "Hidden by a GM" in text(client_of(d100.player).get(url), "#notes")
    assert not soup(client_of(d100.player).get(url)).select("#notes form")
    assert not found()
    assert problems_of(get_roll(d100.gm, made.id)) == []
    press()
    assert "butler" in text(client_of(d100.other_player).get(url), "#notes")
    assert found()


def test_the_api_moves_a_note_between_its_lists(d100):
    path, gm = f"rolls/{noted(d100, 'One').id}/", Caller(d100.gm)
    (note,) = gm("GET", path)["notes"]
    Caller(d100.player)("POST", f"{path}notes/{note['id']}/hide/", status=403)
    hidden = gm("POST", f"{path}notes/{note['id']}/hide/")
    assert (hidden["notes"], hidden["hidden_notes"]) == ([], [note])
    assert Caller(d100.other_player)("GET", path)["hidden_notes"] == []
    shown = gm("POST", f"{path}notes/{note['id']}/show/", {"all_by_author": True})
    assert (shown["notes"], shown["hidden_notes"]) == ([note], [])


def test_all_of_one_authors_notes_can_go_at_once(d100):
    made = noted(d100, "One", "Two")
    made = roll_note_add(actor=d100.other_player, roll_id=made.id, text="Mine")
    hide(d100, made, all_by_author=True)
    assert notes_for(d100.other_player, made) == (["Mine"], [])
    assert notes_for(d100.player, made) == notes_for(d100.gm, made) == (["Mine"], ["One", "Two"])
    hide(d100, made, all_by_author=True, hidden=False)
    assert notes_for(d100.other_player, made) == (["One", "Two", "Mine"], [])


def test_only_a_gm_hides_and_only_a_note_of_that_roll(d100):
    made, other = noted(d100, "One"), noted(d100)
    note_id = made.note_list[0].id
    with pytest.raises(PermissionDenied):
        roll_note_hide(actor=d100.player, roll_id=made.id, note_id=note_id)
    with pytest.raises(Http404):
        roll_note_hide(actor=d100.gm, roll_id=other.id, note_id=note_id)


def test_open_tables_are_told_once(d100):
    made, events = noted(d100, "One"), d100.campaign.events.filter(is_public=True)
    before = events.count()
    hide(d100, made)
    hide(d100, made)
    assert events.count() == before + 1


def test_hiding_makes_room_for_everyone_but_the_author(d100, monkeypatch):
    monkeypatch.setattr(limits, "ROLL_NOTES", 2)
    made = noted(d100, "One", "Two")
    with pytest.raises(ValidationError, match="at most 2 notes"):
        roll_note_add(actor=d100.other_player, roll_id=made.id, text="Mine")
    hide(d100, made)
    with pytest.raises(ValidationError, match="at most 2 notes"):
        roll_note_add(actor=d100.player, roll_id=made.id, text="Three")
    roll_note_add(actor=d100.other_player, roll_id=made.id, text="Mine")
    hide(d100, made, hidden=False)
    assert notes_for(d100.spectator, made) == (["One", "Two", "Mine"], [])


def test_the_database_keeps_a_notes_words(d100):
    notes = noted(d100, "One").notes.all()
    for change in (lambda: notes.update(text="Two"), notes.delete):
        with pytest.raises(DatabaseError), transaction.atomic():
            change()


def test_a_note_stays_hidden_in_a_copy(d100):
    hide(d100, noted(d100, "One", "Two"))
    gm = imported(d100.gm.user, exported(d100.gm))
    assert notes_for(gm, copy := gm.campaign.rolls.get()) == (["Two"], ["One"])
    assert "one" not in copy.search_open.split()


def test_a_roll_with_too_many_notes_and_amendments_shows_the_latest(d100, monkeypatch):
    made, client = noted(d100), client_of(d100.gm)
    for _ in range(5):
        roll_void(actor=d100.gm, roll_id=made.id)
        roll_restore(actor=d100.gm, roll_id=made.id)
    monkeypatch.setattr(limits, "AMENDMENTS", 4)
    RollNote.objects.bulk_create(
        RollNote(roll=made, author=d100.player, created_at=made.created_at, text=f"Note {n}")
        for n in range(1_038)
    )
    card = soup(client.get(d100.url("roll_card", made.id))).select(".note")
    assert (len(card), card[0].get_text(strip=True)) == (6, "1033 earlier notes")
    page = soup(client.get(made.get_absolute_url()))
    assert [len(page.select(f"#{name} li")) for name in ("notes", "amendments")] == [138, 6]
    for name, size in ("notes", 100), ("amendments", 4):
        earlier = soup(client.get(page.select_one(f"#{name} nav a")["href"]))
        assert len(earlier.select(f"#{name} li")) == size
