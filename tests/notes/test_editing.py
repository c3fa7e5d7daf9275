from functools import partial

import pytest
from django.core.exceptions import PermissionDenied
from django.template import Context, Template
from django.utils import timezone

from campaigns import limits
from campaigns.actions.notes import (
    EditConflictError,
    note_write,
    page_create,
    page_delete,
    page_update,
)
from campaigns.actions.sessions import session_start
from campaigns.models import Campaign, Note
from tests.support.cast import client_of
from tests.support.html import form_data, soup, text
from tests.support.threads import race


def section(viewer, arguments, **objects):
    template = Template(f"{{% load notes %}}{{% note_section {arguments} %}}")
    return template.render(Context({"viewer": viewer, **objects})).strip()


def test_a_page_is_written_read_changed_and_deleted(d100):
    gm = client_of(d100.gm)
    shown = gm.post(d100.url("page_create"), {"title": "Mill", "body": "*Old*"}, follow=True)
    assert text(shown, ".prose em") == "Old"
    page = Note.objects.get()

    change = {"title": "The mill", "body": "Burnt", "revision": 1}
    assert "Burnt" in text(client_of(d100.player).post(page.edit_url, change, follow=True))

    assert client_of(d100.player).post(d100.url("page_delete", page.id)).status_code == 403
    gm.post(d100.url("page_delete", page.id))
    assert not Note.objects.exists()


def test_a_gms_page_does_not_exist_for_players(d100):
    page = page_create(actor=d100.gm, title="The twist", for_gms=True)
    player = client_of(d100.player)
    assert player.get(page.get_absolute_url()).status_code == 404
    assert player.get(page.edit_url).status_code == 404
    assert "twist" not in text(player.get(d100.url("notes")))

    client_of(d100.gm).post(page.edit_url, {"title": "The twist", "revision": 1})

    assert "twist" in text(player.get(d100.url("notes")))


def test_a_player_cannot_hide_a_page(d100):
    page = page_create(actor=d100.player, title="Loot")
    with pytest.raises(PermissionDenied):
        page_update(actor=d100.player, note_id=page.id, for_gms=True)


@pytest.mark.parametrize(
    ("route", "subject", "allowed"),
    [
        ("recap_edit", "session", {"gm", "player", "other_player"}),
        ("preparation_edit", "session", {"gm"}),
        ("background_edit", "vex", {"gm", "player"}),
        ("gm_notes_edit", "vex", {"gm"}),
        ("background_edit", "guard", {"gm"}),
    ],
)
def test_who_writes_which_note(d100, route, subject, allowed):
    d100.session = session_start(actor=d100.gm)
    url = d100.url(route, getattr(d100, subject).id)
    for who in ("gm", "player", "other_player", "spectator"):
        Note.objects.all().delete()
        client = client_of(getattr(d100, who))
        assert (client.get(url).status_code == 200) == (who in allowed)
        client.post(url, {"body": "Words", "revision": 0})
        assert Note.objects.exists() == (who in allowed)


def test_the_section_tag_checks_access_itself(d100):
    note_write(actor=d100.gm, character_id=d100.vex.id, body="Born at sea")
    note_write(actor=d100.gm, character_id=d100.vex.id, body="Is the heir", for_gms=True)
    note_write(actor=d100.gm, character_id=d100.guard.id, body="Takes bribes")

    for_another = section(d100.other_player, "character=c", c=d100.vex)
    assert "Born at sea" in for_another
    assert "Edit" not in for_another
    assert "Edit" in section(d100.player, "character=c", c=d100.vex)
    assert "Is the heir" in section(d100.gm, "character=c for_gms=True", c=d100.vex)
    assert section(d100.player, "character=c for_gms=True", c=d100.vex) == ""
    assert section(d100.player, "character=c", c=d100.guard) == ""


@pytest.mark.parametrize("revision", [0, 1])
def test_the_second_editor_is_told_and_keeps_their_text(d100, revision):
    session = session_start(actor=d100.gm)
    if revision:
        note_write(actor=d100.gm, session_id=session.id, body="Draft")
    url, player = d100.url("recap_edit", session.id), client_of(d100.player)
    client_of(d100.gm).post(url, {"body": "The GM’s", "revision": revision})

    told = player.post(url, {"body": "Mine", "revision": revision})

    assert told.status_code == 409
    assert "gm saved this note while you were editing" in text(told)
    assert (text(told, "textarea"), text(told, "pre")) == ("Mine", "The GM’s")
    assert Note.objects.get().body == "The GM’s"

    player.post(
        url, {"body": "Both", "revision": soup(told).select_one("[name=revision]")["value"]}
    )
    assert Note.objects.get().body == "Both"


def test_a_conflict_keeps_a_page_secret(d100):
    page = page_create(actor=d100.gm, title="Plot", for_gms=True)
    page_update(actor=d100.gm, note_id=page.id, body="From another tab")
    stale = {"title": "Plot", "body": "Mine", "for_gms": "on", "revision": 1}
    assert soup(client_of(d100.gm).post(page.edit_url, stale)).select("[name=for_gms][checked]")


def test_saving_the_same_text_twice_is_no_conflict(d100):
    url, player = d100.url("background_edit", d100.vex.id), client_of(d100.player)
    answers = [player.post(url, {"body": "Sailor", "revision": 0}).status_code for _ in range(2)]
    assert answers == [302, 302]


@pytest.mark.django_db(transaction=True)
def test_of_two_saves_at_once_one_wins(d100):
    page = page_create(actor=d100.gm, title="Mill")

    def save(member):
        return lambda: page_update(actor=member, note_id=page.id, body=member.name, revision=1)

    results = race(save(d100.gm), save(d100.player))

    assert {type(result) for result in results} == {Note, EditConflictError}
    assert Note.objects.get().revision == 2


def test_a_note_past_the_limit_is_refused_and_kept(d100):
    url, player = d100.url("background_edit", d100.vex.id), client_of(d100.player)
    refused = player.post(url, {"body": "x" * (limits.NOTE_LENGTH + 1), "revision": 0})
    assert "100,000 characters" in text(refused, ".errorlist")
    assert len(text(refused, "textarea")) == limits.NOTE_LENGTH + 1

    at_the_limit = "x\r\n" * (limits.NOTE_LENGTH // 2)
    assert player.post(url, {"body": at_the_limit, "revision": 0}).status_code == 302


def test_a_page_past_the_limit_is_refused_and_kept(d100, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 1)
    note_write(actor=d100.gm, character_id=d100.vex.id, body="Not a page")
    page_create(actor=d100.gm, title="Mill")
    refused = client_of(d100.player).post(d100.url("page_create"), {"title": "Inn", "body": "Ale"})
    assert "at most 1 pages" in text(refused, ".errorlist")
    assert (text(refused, "textarea"), Note.objects.count()) == ("Ale", 2)


def test_an_archived_campaigns_notes_are_read_only(d100):
    page = page_create(actor=d100.gm, title="Mill")
    Campaign.objects.update(archived_at=timezone.now())
    gm = client_of(d100.gm)
    assert gm.get(page.get_absolute_url()).status_code == 200
    assert gm.post(page.edit_url, {"title": "No", "revision": 1}).status_code == 403


@pytest.mark.parametrize("vanish", [page_delete, partial(page_update, body="Twist", for_gms=True)])
def test_text_for_a_page_that_has_gone_can_become_a_new_page(d100, vanish):
    page, player = page_create(actor=d100.gm, title="Mill"), client_of(d100.player)
    vanish(actor=d100.gm, note_id=page.id)

    told = player.post(page.edit_url, {"title": "Mill", "body": "Mine", "revision": 1})

    assert told.status_code == 404
    assert "deleted, or is no longer yours to see" in text(told)
    assert "Twist" not in told.text
    form = soup(told).select_one("form.panel")
    assert text(player.post(form["action"], form_data(form), follow=True), ".prose") == "Mine"


def test_text_is_handed_back_to_a_writer_who_may_no_longer_save(d100):
    page, gm = page_create(actor=d100.gm, title="Mill"), client_of(d100.gm)
    Campaign.objects.update(archived_at=timezone.now())
    for url in page.edit_url, d100.url("page_create"), d100.url("background_edit", d100.vex.id):
        told = gm.post(url, {"title": "Mill", "body": "Mine", "revision": 1})
        assert (told.status_code, text(told, "textarea")) == (403, "Mine")
