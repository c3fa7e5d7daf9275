"""What a note said while it was secret stays secret once the note is open."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.characters import character_make_npc, character_make_pc
from campaigns.actions.notes import note_restore, note_write, page_create, page_update
from campaigns.models import Character
from tests.api.calls import Caller
from tests.support.cast import client_of
from tests.support.html import soup, text

SECRET = "wyvern"


@pytest.fixture
def once_secret(d100):
    """It gave too much away, was closed, and was opened again without that."""
    page = page_create(actor=d100.gm, title=f"The {SECRET}", body=f"A {SECRET}")
    page_update(actor=d100.gm, note_id=page.id, body=f"Two {SECRET}s", for_gms=True)
    return page_update(actor=d100.gm, note_id=page.id, title="Lair", body="Bones", for_gms=False)


@pytest.fixture
def once_an_npcs(d100):
    for body in f"Is a {SECRET}", "Takes bribes":
        note = note_write(actor=d100.gm, character_id=d100.guard.id, body=body)
    Character.objects.filter(id=d100.guard.id).update(is_npc=False, player=d100.player)
    return note


@pytest.fixture(params=["once_secret", "once_an_npcs"])
def note(request):
    return request.getfixturevalue(request.param)


def places(cast, viewer, note):
    client, api = client_of(viewer), Caller(viewer)
    yield client.get(note.get_absolute_url())
    yield client.get(note.versions_url)
    yield client.get(cast.url("notes"), {"q": SECRET[1:]})
    yield from (api.send("GET", f"{kind}/{note.id}/versions/") for kind in ("pages", "notes"))
    for version in note.versions.all():
        yield client.get(note.versions_url, {"version": version.id})


@pytest.mark.parametrize("name", ["player", "spectator"])
def test_only_gms_read_the_secret_versions(d100, note, name):
    viewer = getattr(d100, name)
    assert not any(SECRET in place.text for place in places(d100, viewer, note))
    assert any(SECRET in place.text for place in places(d100, d100.gm, note))
    assert "Earlier versions" not in text(client_of(viewer).get(note.get_absolute_url()))
    assert len(Caller(viewer).send("GET", f"notes/{note.id}/versions/").json()["results"]) == 1


def test_a_player_cannot_restore_one(d100, note):
    for version in note.versions.all():
        data = {"version": str(version.id)}
        by_page = client_of(d100.player).post(d100.url("note_restore", note.id), data)
        by_api = Caller(d100.player).send("POST", f"notes/{note.id}/restore/", data)
        assert (by_page.status_code, by_api.status_code) == (404, 404)


def test_versions_since_it_was_opened_are_for_everyone(d100, once_secret):
    page_update(actor=d100.player, note_id=once_secret.id, body="")
    shown = client_of(d100.player).get(once_secret.versions_url)
    assert text(shown, "pre del") == "Bones"
    assert SECRET not in shown.text


def test_a_gm_who_restores_one_does_not_publish_it(d100, once_secret, once_an_npcs):
    def restore(note):
        version = note.versions.latest("revision")
        return note_restore(actor=d100.gm, note_id=note.id, version_id=version.id)

    assert restore(once_secret).for_gms
    assert client_of(d100.player).get(once_secret.versions_url).status_code == 404
    with pytest.raises(ValidationError, match="Only GMs may read"):
        restore(once_an_npcs)


def revisions_shown(viewer, note):
    """In the API and in the forms, once a save has given the note an open version."""
    api, client = Caller(viewer), client_of(viewer)
    listed = api.results(f"notes/{note.id}/versions/")
    forms = (soup(client.get(url)) for url in (note.edit_url, note.versions_url))
    return [
        *(each["revision"] for each in api.results("notes/") + listed),
        *(int(form.select_one("[name=revision]")["value"]) for form in forms),
    ]


@pytest.mark.parametrize("drafts", [0, 3])
def test_a_revision_does_not_count_secret_saves(d100, drafts):
    page = page_create(actor=d100.gm, title="Lair", for_gms=True)
    for draft in range(drafts):
        page_update(actor=d100.gm, note_id=page.id, body=f"Draft {draft}")
    page_update(actor=d100.gm, note_id=page.id, body="Bones", for_gms=False)

    Caller(d100.player)("PATCH", f"pages/{page.id}/", {"body": "Old bones", "revision": 1})
    assert revisions_shown(d100.player, page) == [2, 2, 1, 2, 2]
    assert revisions_shown(d100.gm, page)[0] == 3 + drafts


def test_a_revision_from_before_the_secret_is_stale(d100):
    page = page_create(actor=d100.player, title="Lair")
    note_write(actor=d100.player, character_id=d100.vex.id, body="A sailor")
    page_update(actor=d100.gm, note_id=page.id, for_gms=True)
    page_update(actor=d100.gm, note_id=page.id, body="Bones", for_gms=False)
    character_make_npc(actor=d100.gm, character_id=d100.vex.id)
    note_write(actor=d100.gm, character_id=d100.vex.id, body="A pirate")
    character_make_pc(actor=d100.gm, character_id=d100.vex.id, player_id=d100.player.id)

    api = Caller(d100.player)
    for call in ("PATCH", f"pages/{page.id}/"), ("PUT", f"characters/{d100.vex.id}/background/"):
        api(*call, {"body": "Mine", "revision": 1}, 409)
        assert api(*call, {"body": "Mine", "revision": 2})["revision"] == 3
