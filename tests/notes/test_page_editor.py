"""A page's labels, readers and editors as its form sets them, and the preview."""

import pytest

from accounts.models import SpentKey
from campaigns import limits
from campaigns.actions.notes import page_create, page_delete, page_update
from campaigns.models import Member, Note, Role
from tests.edits.test_stale_pages import Tab
from tests.pictures.support import add
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text

WITH_A_SECRET = "Open\n\n::: secret\nHidden\n:::\n\n[[Lair]]"


@pytest.fixture
def ids(d100):
    return d100.player.id, d100.other_player.id, d100.spectator.id


@pytest.fixture
def letter(d100):
    return page_create(actor=d100.gm, title="Letter", body="Old", readers=[d100.player.id])


def audience():
    page = Note.objects.get()
    return page.for_gms, set(page.readers)


def test_a_link_begins_a_page_and_the_form_stores_all_of_it(d100):
    tab = Tab(d100.gm, d100.url("page_create") + "?title=Old+Mill&kind=Place&tag=ruin")
    assert tab.data["tags"] == ["ruin"]
    tab.save(
        tags="ruin, #Dark wood #RUIN,", for_gms="chosen", readers=d100.player.id, editors="gms"
    )
    stored = Note.objects.values_list("title", "category", "tags", "readers", "editors").get()
    assert stored == ("Old Mill", "Place", ["ruin", "Dark wood"], [d100.player.id], "gms")


def test_a_new_page_tells_of_a_namesake_that_its_writer_may_read(d100):
    page_create(actor=d100.gm, title="Lair", for_gms=True)
    address = d100.url("page_create") + "?title=LAIR"
    assert "called Lair already" in text(client_of(d100.gm).get(address))
    assert "already" not in text(client_of(d100.player).get(address))


def test_too_many_tags_are_refused_and_kept(d100):
    typed = ", ".join(map(str, range(limits.TAGS + 1)))
    tab = Tab(d100.player, d100.url("page_create"))
    assert "at most 20 tags" in text(tab.save(title="Mill", tags=typed), "#id_tags_error")
    assert tab.data["tags"] == [typed]


@pytest.mark.parametrize(("chosen", "for_gms"), [("", False), ("on", True)])
def test_ticks_that_are_folded_away_do_nothing(d100, letter, chosen, for_gms):
    Tab(d100.gm, letter.edit_url).save(for_gms=chosen)
    assert audience() == (for_gms, set())


def test_unticking_the_last_reader_opens_nothing(d100, letter):
    tab = Tab(d100.gm, letter.edit_url)
    for _ in range(2):
        assert "Tick who is to read it" in text(tab.save(readers=None), "#id_readers_error")
    assert audience() == (False, {d100.player.id})


def test_a_refused_save_keeps_the_chosen_readers(d100, ids):
    tab = Tab(d100.gm, d100.url("page_create"))
    assert tab.save(for_gms="chosen", readers=ids[:2]).status_code == 400
    tab.save(title="Letter")
    assert audience() == (False, set(ids[:2]))


@pytest.mark.parametrize("first_try", [{}, {"title": ""}])
def test_a_text_goes_only_to_readers_in_both_versions(d100, letter, ids, first_try):
    page_update(actor=d100.gm, note_id=letter.id, readers=ids[:2])
    tab = Tab(d100.gm, letter.edit_url)
    page_update(actor=d100.gm, note_id=letter.id, readers=ids[1:])
    answer = tab.save(body="New", **first_try)
    if first_try:
        tab.save(title="Letter")
    else:
        assert "closed to them again" in text(answer, ".notice")
    assert (Note.objects.get().body, audience()) == ("New", (False, {ids[1]}))


def test_nobody_adds_a_reader_to_a_text_that_they_have_not_read(d100, letter, ids):
    tab = Tab(d100.gm, letter.edit_url)
    page_update(actor=d100.gm, note_id=letter.id, body="You are the heir")
    assert tab.save(readers=ids).status_code == 409
    assert (tab.data["readers"], audience()) == ([str(ids[0])], (False, {ids[0]}))
    tab.save(readers=ids)
    assert audience() == (False, set(ids))


def test_a_stale_tab_may_close_a_page(d100, letter, ids):
    tab = Tab(d100.gm, letter.edit_url)
    page_update(actor=d100.gm, note_id=letter.id, body="New", readers=ids)
    tab.save(for_gms="on")
    assert (Note.objects.get().body, audience()) == ("New", (True, set()))


def test_a_reader_who_has_left_stays_in_sight(d100, letter):
    Member.objects.filter(id=d100.player.id).update(left_at=letter.updated_at)
    tab = Tab(d100.gm, letter.edit_url)
    assert "(has left)" in text(tab.page, "#id_readers")
    tab.save(body="New")
    assert (Note.objects.get().body, audience()) == ("New", (False, {d100.player.id}))


def test_a_program_that_knows_only_the_first_fields_changes_no_others(d100, letter):
    later = {"category": "Item", "tags": ["clue"], "editors": "gms"}
    page_update(actor=d100.gm, note_id=letter.id, **later)
    client_of(d100.gm).post(letter.edit_url, {"title": "Letter", "body": "New", "revision": 2})
    assert Note.objects.values("body", *later).get() == later | {"body": "New"}
    assert audience() == (False, {d100.player.id})


def test_only_its_author_and_gms_are_asked_who_may_edit_a_page(d100):
    page = page_create(actor=d100.player, title="Loot")
    choices = {
        who: len(soup(Tab(getattr(d100, who), page.edit_url).page).select("#id_editors option"))
        for who in ("gm", "player", "other_player")
    }
    assert choices == {"gm": 3, "player": 2, "other_player": 0}

    late = Tab(d100.other_player, page.edit_url)
    Tab(d100.player, page.edit_url).save(editors="author")
    told = late.save(body="Mine")
    assert (told.status_code, text(told, "textarea")) == (403, "Mine")


def test_a_former_gms_secret_page_is_not_published_unasked(d100):
    tab = Tab(d100.gm, d100.url("page_create"))
    Member.objects.filter(id=d100.gm.id).update(role=Role.PLAYER)
    assert "Only a GM" in text(tab.save(title="Lair", for_gms="on"), ".errorlist")
    assert not Note.objects.exists()


def test_text_for_a_deleted_page_keeps_its_labels_and_readers(d100, letter):
    tab = Tab(d100.gm, letter.edit_url)
    page_delete(actor=d100.gm, note_id=letter.id)
    tab.url = soup(tab.save(body="New", tags="clue")).select_one("form.panel")["action"]
    tab.save()
    assert (Note.objects.get().tags, audience()) == (["clue"], (False, {d100.player.id}))


def test_a_players_editor_has_no_secret_block(d100):
    page = page_create(actor=d100.gm, title="Mill", body=WITH_A_SECRET)
    tab = Tab(d100.player, page.edit_url)
    assert "Hidden" not in tab.page.text
    page_update(actor=d100.gm, note_id=page.id, body=WITH_A_SECRET.replace("Open", "Burnt"))
    clash = tab.save(body="Mine")
    assert ("Burnt" in clash.text, "Hidden" in clash.text) == (True, False)


def test_a_preview_without_script_stores_nothing_and_keeps_the_guard(d100, letter):
    tab = Tab(d100.gm, letter.edit_url)
    page_update(actor=d100.gm, note_id=letter.id, body="Theirs")

    shown = tab.save(title="", body="*Mine*", tags="clue", preview="own")

    assert (shown.status_code, text(shown, ".note-preview em, .errorlist")) == (200, "Mine")
    assert (tab.data["tags"], SpentKey.objects.count()) == (["clue"], 0)
    assert text(tab.save(title="Letter"), ".errorlist pre") == "Theirs"
    assert Note.objects.get().body == "Theirs"


def preview(cast, member, body, **more):
    return client_of(member).post(cast.url("note_preview"), {"body": body, **more}, headers=HTMX)


def test_a_gm_previews_as_a_player(d100):
    lair = page_create(actor=d100.gm, title="Lair", for_gms=True)
    body = f"{WITH_A_SECRET}\n\n{add(d100.gm).markdown('Map')}"
    own, theirs = preview(d100, d100.gm, body), preview(d100, d100.gm, body, preview="player")
    for secret in "Hidden", str(lair.id):
        assert (secret in own.text, secret in theirs.text) == (True, False)
    assert soup(theirs).img["alt"] == "Map"


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        (WITH_A_SECRET, "Only a GM can write a secret block"),
        ("x" * (limits.NOTE_LENGTH + 1), "100,000 characters"),
        ("[[a\x00b]]", "Null characters"),
    ],
    ids=["secret", "long", "null"],
)
def test_a_preview_names_what_would_refuse_the_save(d100, body, problem):
    refused = preview(d100, d100.player, body)
    assert refused.status_code == 400
    assert problem in text(refused, ".errorlist")
