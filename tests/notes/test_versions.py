import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.actions import note_versions
from campaigns.actions.notes import note_write, page_create, page_delete, page_update
from campaigns.differences import MOST_PIECES, differences
from campaigns.models import Note, NoteVersion
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.support.cast import account, client_of
from tests.support.html import filled, form_data, soup, text


@pytest.fixture
def page(d100):
    return page_create(actor=d100.gm, title="Mill", body="The old mill burnt down.")


def bodies(note):
    return list(note.versions.order_by("revision").values_list("body", flat=True))


def restore(client, versions_page):
    form = soup(versions_page).select_one("form[action$='/restore/']")
    return client.post(form["action"], form_data(form), follow=True)


def test_a_page_that_was_saved_blank_is_restored(d100, page):
    player, gm = client_of(d100.player), client_of(d100.gm)
    player.post(page.edit_url, filled(player.get(page.edit_url)) | {"body": "", "title": "Oops"})

    link = soup(gm.get(page.get_absolute_url())).find("a", string="Earlier versions")
    back = restore(gm, gm.get(link["href"]))

    assert (text(back, "h1"), text(back, ".prose")) == ("Mill", "The old mill burnt down.")
    assert bodies(page) == ["The old mill burnt down.", ""]


def test_a_version_is_compared_with_the_note_as_it_stands(d100, page):
    page_update(actor=d100.player, note_id=page.id, body="The <b> mill burnt down.")
    page_update(actor=d100.player, note_id=page.id, body="The <b> mill burnt down.\n\nWe left.")
    first = page.versions.get(revision=1)
    shown = client_of(d100.spectator).get(page.versions_url, {"version": first.id})
    assert (text(shown, "pre del"), text(shown, "pre ins")) == ("old", "<b> We left.")
    assert "Restore" not in text(shown)


def test_restoring_from_a_stale_page_shows_the_newer_text_first(d100, page):
    page_update(actor=d100.gm, note_id=page.id, body="Second")
    gm = client_of(d100.gm)
    stale = gm.get(page.versions_url)
    page_update(actor=d100.player, note_id=page.id, body="Third")
    told = restore(gm, stale)
    assert "player saved this note" in text(told, ".notice")
    assert (text(told, "pre ins"), Note.objects.get().body) == ("Third", "Third")


def test_only_who_may_edit_a_note_restores_it(d100):
    for body in "Sailor", "Pirate":
        note = note_write(actor=d100.player, character_id=d100.vex.id, body=body)
    url, data = d100.url("note_restore", note.id), {"version": note.versions.get().id}
    people = d100.spectator, d100.other_player, d100.player
    assert [client_of(who).post(url, data).status_code for who in people] == [403, 403, 302]
    sheet = client_of(d100.other_player).get(d100.vex.get_absolute_url())
    assert text(sheet, "#background .prose") == "Sailor"
    assert soup(sheet).select(f'#background a[href="{note.versions_url}"]')


def test_past_the_limit_nobody_pushes_out_anothers_text(d100, page, monkeypatch):
    monkeypatch.setattr(note_versions, "MOST_VERSIONS", 3)
    for number in range(6):
        page_update(actor=d100.player, note_id=page.id, body=str(number))
    assert bodies(page) == ["The old mill burnt down.", "3", "4"]


def test_past_the_campaigns_limit_the_fullest_note_gives_way(d100, page, monkeypatch):
    monkeypatch.setattr(note_versions, "MOST_VERSIONS_IN_ALL", 3)
    for number in range(4):
        busy = note_write(actor=d100.player, character_id=d100.vex.id, body=str(number))
    page_update(actor=d100.gm, note_id=page.id, body="Rebuilt")
    assert (bodies(page), bodies(busy)) == (["The old mill burnt down."], ["1", "2"])


def test_versions_move_with_the_campaign_and_go_with_their_page(d100, page):
    page_update(actor=d100.gm, note_id=page.id, body="A secret", for_gms=True)
    page_update(actor=d100.gm, note_id=page.id, body="Rebuilt", for_gms=False)
    copy = imported(account("gm"), exported(d100.gm)).campaign.notes.get()
    page_delete(actor=d100.gm, note_id=page.id)
    assert bodies(copy) == ["The old mill burnt down.", "A secret"]
    assert list(NoteVersion.objects.values_list("is_secret", flat=True)) == [True, True]


def test_the_api_lists_and_restores_versions(d100, page):
    page_update(actor=d100.player, note_id=page.id, body="")
    api = Caller(d100.player)
    listed = api.send("GET", f"pages/{page.id}/versions/").json()
    assert listed == api.send("GET", f"notes/{page.id}/versions/").json()
    now, before = listed["results"]
    assert (now["id"], now["body"], before["updated_by"]) == (None, "", "gm")

    path, version = f"notes/{page.id}/restore/", {"version": before["id"]}
    assert api.send("POST", path, version | {"revision": 1}).status_code == 409
    assert api.send("POST", path, version).json()["body"] == "The old mill burnt down."


TEXTS = st.lists(st.sampled_from(["a", "b", "cd", " ", "\n", "\n\n"]), max_size=30).map("".join)


@given(TEXTS, TEXTS)
def test_a_comparison_holds_every_word_of_both_texts(old, new):
    passages = differences(old, new)
    assert " ".join(p.text for p in passages if p.change != "added").split() == old.split()
    assert " ".join(p.text for p in passages if p.change != "removed").split() == new.split()


def test_one_change_in_a_long_text_is_still_found():
    filler = "x y\n" * MOST_PIECES * 2
    passages = differences(f"{filler}old mill\n{filler}", f"{filler}new mill\n{filler}")
    assert [p for p in passages if p.change != "kept"] == [("removed", "old "), ("added", "new ")]
