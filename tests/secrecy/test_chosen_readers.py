"""A page for chosen readers is nothing to anyone else, and its past stays with them."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.notes import note_restore, page_create, page_update
from tests.api.calls import Caller
from tests.support.cast import client_of

SECRET = "wyvern"


@pytest.fixture
def letter(d100):
    page = page_create(actor=d100.gm, title="Letter", body="Draft", readers=[d100.player.id])
    return page_update(actor=d100.gm, note_id=page.id, body=f"A {SECRET}", tags=[SECRET])


def history(viewer, page):
    listed = Caller(viewer).results(f"pages/{page.id}/versions/")
    return [(version["revision"], version["body"]) for version in listed]


@pytest.mark.parametrize("name", ["other_player", "spectator"])
def test_to_anyone_else_there_is_no_such_page(d100, letter, name):
    client, api = client_of(getattr(d100, name)), Caller(getattr(d100, name))
    for url in letter.get_absolute_url(), letter.edit_url, letter.versions_url:
        assert client.get(url).status_code == 404
    for path in "", "versions/":
        api("GET", f"pages/{letter.id}/{path}", status=404)
    for path in "pages/", f"pages/?tag={SECRET}", "notes/", f"notes/?q={SECRET}":
        assert api.results(path) == []
        assert len(Caller(d100.player).results(path)) == 1
    assert SECRET not in client.get(d100.url("notes")).text


@pytest.mark.parametrize("to_everyone", [True, False])
def test_a_new_reader_gets_nothing_of_what_came_before(d100, letter, to_everyone):
    readers = [] if to_everyone else [d100.player.id, d100.other_player.id]
    page_update(actor=d100.gm, note_id=letter.id, body="Bones", readers=readers, for_gms=False)
    page_update(actor=d100.other_player, note_id=letter.id, body="Old bones", revision=1)
    assert history(d100.other_player, letter) == [(2, "Old bones"), (1, "Bones")]
    assert [revision for revision, _ in history(d100.player, letter)] == [4, 3, 2, 1]


def test_a_reader_who_was_dropped_does_not_get_the_past_back(d100, letter):
    page_update(actor=d100.gm, note_id=letter.id, readers=[d100.other_player.id])
    page_update(actor=d100.gm, note_id=letter.id, body="Bones", readers=[], for_gms=False)
    assert history(d100.player, letter) == [(3, "Bones")]
    assert history(d100.other_player, letter) == [(2, "Bones"), (1, f"A {SECRET}")]


def test_restoring_gives_nobody_a_version_that_was_not_theirs(d100, letter):
    page_update(actor=d100.gm, note_id=letter.id, body="Bones", readers=[], for_gms=False)
    version = letter.versions.latest("revision")
    assert "cannot be restored" in client_of(d100.player).get(letter.versions_url).text
    with pytest.raises(ValidationError, match="fewer readers"):
        note_restore(actor=d100.player, note_id=letter.id, version_id=version.id)
    restored = note_restore(actor=d100.gm, note_id=letter.id, version_id=version.id)
    assert (restored.body, restored.readers) == (f"A {SECRET}", [d100.player.id])
