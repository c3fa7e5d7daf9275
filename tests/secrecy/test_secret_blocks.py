"""Nobody but a GM gets a secret block, or any sign that there is one."""

import re

import pytest
from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions import note_versions
from campaigns.actions.notes import note_restore, note_write, page_create, page_update
from campaigns.actions.sessions import session_end, session_start
from campaigns.models import Rendering
from campaigns.secret_blocks import split_secrets
from tests.api.calls import Caller
from tests.support import downloads
from tests.support.cast import client_of
from tests.support.html import form_data, soup

SECRET = "wyvern"
BLOCK = f"::: secret\nA {SECRET}.\n:::"
OPEN = "A mill.\n\nA pond."
BODY = f"A mill.\n\n{BLOCK}\n\nA pond."
# What is new on every page: one-time keys, and the masked CSRF token.
KEYS = re.compile(r'name="(?:once|key)"[^>]*|\w{64}')


@pytest.fixture
def session(d100):
    return session_end(actor=d100.gm, session_id=session_start(actor=d100.gm).id)


@pytest.fixture
def page(d100):
    return page_create(actor=d100.gm, title="Mill", body=BODY)


def whole(answer):
    return downloads.body(answer).decode() if answer.streaming else answer.text


def everything(cast, viewer, session, notes):
    """Each answer that shows a note, by its address."""
    client, api = client_of(viewer), Caller(viewer)
    urls = [
        *map(cast.url, ("campaign_home", "sessions", "notes")),
        *(f"{cast.url('notes')}?q={word}" for word in ("mill", SECRET[1:], "recap", "secret")),
        *(cast.url(name, session.id) for name in ("session_record", "session_record_md")),
        *(url for n in notes for url in (n.get_absolute_url(), n.edit_url, n.versions_url)),
    ]
    paths = [
        *("notes/", "pages/", f"notes/?q={SECRET[1:]}", f"sessions/{session.id}/recap/"),
        *(f"notes/{note.id}/versions/" for note in notes),
    ]
    answers = {url: client.get(url) for url in urls} | {p: api.send("GET", p) for p in paths}
    return {at: KEYS.sub("", whole(answer)) for at, answer in answers.items()}


@pytest.mark.parametrize("name", ["player", "spectator"])
def test_adding_changing_and_removing_blocks_shows_nothing(d100, session, name):
    viewer, page = getattr(d100, name), page_create(actor=d100.player, title="Mill")

    def write(actor, body):
        return [
            page_update(actor=actor, note_id=page.id, body=body),
            note_write(actor=actor, session_id=session.id, body=body),
            note_write(actor=actor, character_id=d100.vex.id, body=body),
        ]

    notes = write(d100.player, OPEN)
    page_create(actor=d100.player, title="Later")
    before = everything(d100, viewer, session, notes)
    for body in BODY, f"{BLOCK}\n{OPEN}\n\n::: secret\n{SECRET * 200}\n", OPEN:
        write(d100.gm, body)
        assert everything(d100, viewer, session, notes) == before
    assert SECRET in everything(d100, d100.gm, session, notes)[page.versions_url]


def test_a_recap_of_secrets_alone_is_unwritten(d100, session):
    before = everything(d100, d100.player, session, [])
    recap = note_write(actor=d100.gm, session_id=session.id, body=BLOCK)
    assert everything(d100, d100.player, session, []) == before

    api = Caller(d100.player)
    api("PUT", f"sessions/{session.id}/recap/", {"body": "We won.", "revision": 0})
    assert [each["revision"] for each in api.results(f"notes/{recap.id}/versions/")] == [1]
    recap.refresh_from_db()
    assert recap.body == f"{BLOCK}\n\nWe won."


def test_the_players_version_of_a_record_has_none(d100, session):
    note_write(actor=d100.gm, session_id=session.id, body=BODY)
    for name in "session_record", "session_record_md":
        client, url = client_of(d100.gm), d100.url(name, session.id)
        assert SECRET in whole(client.get(url))
        assert SECRET not in whole(client.get(url, {"for": "players"}))


def test_a_download_has_the_words_of_links(d100, session):
    note_write(actor=d100.gm, session_id=session.id, body=f"At [[Mill|the mill]].\n{BLOCK}")
    record = whole(client_of(d100.player).get(d100.url("session_record_md", session.id)))
    assert "## Recap\n\nAt the mill.\n" in record


def test_a_gm_is_told_of_the_latest_save(d100):
    page = page_create(actor=d100.player, title="Mill", body=OPEN)
    page_create(actor=d100.player, title="Later")
    page_update(actor=d100.gm, note_id=page.id, body=BODY)
    assert [note["title"] for note in Caller(d100.gm).results("notes/")] == ["Mill", "Later"]
    listed = Caller(d100.gm).results(f"pages/{page.id}/versions/")
    assert [(v["revision"], v["updated_by"]) for v in listed] == [(2, "gm"), (1, "player")]


def test_a_player_meets_no_conflict_and_the_newer_block_stays(d100, page):
    client = client_of(d100.player)
    form = soup(client.get(page.edit_url)).select_one("#id_body").find_parent("form")
    page_update(actor=d100.gm, note_id=page.id, body=BODY.replace(SECRET, "kelpie"))
    assert client.post(page.edit_url, form_data(form) | {"body": "A mill."}).status_code == 302
    page_update(actor=d100.gm, note_id=page.id, body=f"A mill.\n\n{BLOCK}")

    api, path = Caller(d100.player), f"pages/{page.id}/"
    api("PATCH", path, {"body": "A ruin.", "revision": 2})
    listed = [(each["revision"], each["body"]) for each in api.results(f"{path}versions/")]
    assert listed == [(3, "A ruin."), (2, "A mill."), (1, OPEN)]
    assert Caller(d100.gm)("GET", path)["body"] == f"A ruin.\n\n{BLOCK}"


@pytest.mark.parametrize("typed", ["", "```\nA mill.", ":::\nA mill.\n:::", "::: note\nA mill."])
def test_a_player_can_neither_remove_nor_expose_one(d100, page, typed):
    assert Caller(d100.player)("PATCH", f"pages/{page.id}/", {"body": typed})["body"] == typed
    page.refresh_from_db()
    assert split_secrets(page.body) == (typed, [f"A {SECRET}."])


def test_a_player_who_types_one_is_told_so(d100):
    with pytest.raises(ValidationError, match=r"Only a GM can write a secret block.*line 3"):
        page_create(actor=d100.player, title="Mill", body=BODY)


def test_a_player_restores_the_open_text_around_todays_blocks(d100, page):
    page_update(actor=d100.gm, note_id=page.id, body="A ruin.\n\n::: secret\nA kelpie.\n:::")
    page = note_restore(actor=d100.player, note_id=page.id, version_id=page.versions.get().id)
    assert split_secrets(page.body) == (OPEN, ["A kelpie."])


def test_words_that_move_into_a_block_leave_the_earlier_versions(d100):
    page = page_create(actor=d100.gm, title="Mill", body=f"A mill. A {SECRET}.\n\nA pond.")
    page_update(actor=d100.gm, note_id=page.id, body=BODY)
    listed = Caller(d100.player).results(f"pages/{page.id}/versions/")
    assert [version["body"] for version in listed] == [OPEN]


def test_blocks_take_none_of_a_players_room(d100, page):
    gm, player, path = Caller(d100.gm), Caller(d100.player), f"pages/{page.id}/"
    player("PATCH", path, {"body": "x" * limits.NOTE_LENGTH})
    too_long = player("PATCH", path, {"body": "x" * (limits.NOTE_LENGTH + 1)}, 400)
    assert "this has 100,001" in too_long["errors"][0]["message"]
    gm("PATCH", path, {"body": gm("GET", path)["body"].replace(SECRET, "kelpie")})


def test_changes_to_blocks_push_out_no_version_that_a_player_reads(d100, page, monkeypatch):
    monkeypatch.setattr(note_versions, "MOST_VERSIONS", 2)
    monkeypatch.setattr(note_versions, "MOST_QUIET_VERSIONS", 2)
    for body in "One", "Two", *(f"Two\n::: secret\n{n}" for n in range(4)):
        page_update(actor=d100.gm, note_id=page.id, body=body)
    listed = Caller(d100.player).results(f"pages/{page.id}/versions/")
    assert [version["body"] for version in listed] == ["Two", "One", OPEN]
    assert page.versions.count() == 4


def test_a_long_text_is_kept_once_for_gms_and_once_for_the_rest(d100):
    page = page_create(actor=d100.gm, title="Mill", body=f"{BODY}\n\n{'Reeds. ' * 200}")
    kept = []
    for viewer in d100.gm, d100.player, d100.gm, d100.spectator:
        assert (SECRET in client_of(viewer).get(page.get_absolute_url()).text) == viewer.is_gm
        kept.append(set(Rendering.objects.values_list("digest", flat=True)))
    assert len(kept[1]) == 2
    assert kept[1] == kept[2] == kept[3]
