"""Who reads a page, who edits it, and its kind and tags."""

import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.db.migrations import RunPython
from django.db.migrations.loader import MigrationLoader

from campaigns import limits
from campaigns.access.notes import earlier_versions, matching_notes, pages, reads
from campaigns.actions.merging import member_merge
from campaigns.actions.notes import page_check, page_create, page_update, pages_share, pages_store
from campaigns.models import Member, Note
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.support.cast import account, make_cast

EVERYONE = {"player", "other_player", "spectator"}


def readers_of(cast, page_id):
    page = Note.objects.get(id=page_id)
    found = {name for name in EVERYONE if page in pages(getattr(cast, name))}
    assert found == {name for name in EVERYONE if reads(getattr(cast, name), page)}
    return found


def test_nothing_opens_by_accident(d100):
    api, one = Caller(d100.gm), [str(d100.player.id)]
    page = api("POST", "pages/", {"title": "Letter", "readers": one}, 201)
    assert (page["for_gms"], page["readers"]) == (False, one)
    for change, expected in [
        ({"title": "Letter", "body": "", "for_gms": page["for_gms"]}, {"player"}),
        ({"for_gms": True}, set()),
        ({"readers": []}, set()),
        ({"for_gms": True, "readers": [str(d100.spectator.id)]}, {"spectator"}),
        ({"readers": []}, set()),
        ({"readers": one}, {"player"}),
        ({"readers": [], "for_gms": False}, EVERYONE),
        ({"readers": []}, EVERYONE),
        ({"for_gms": False, "readers": one}, {"player"}),
    ]:
        api("PATCH", f"pages/{page['id']}/", change)
        assert readers_of(d100, page["id"]) == expected, change


def test_only_a_gm_chooses_readers_and_only_among_the_members(d100):
    page = page_create(actor=d100.gm, title="Letter", readers=[d100.player.id])
    api, path = Caller(d100.player), f"pages/{page.id}/"
    read = api("GET", path)
    same = {name: read[name] for name in ("readers", "for_gms", "editors", "tags", "revision")}
    assert api("PATCH", path, same) == read
    for change in {"readers": [], "for_gms": False}, {"readers": [str(d100.other_player.id)]}:
        api("PATCH", path, change, 403)
    stranger = {"readers": [str(make_cast("d100", "Elsewhere").player.id)]}
    assert Caller(d100.gm).refused("PATCH", path, stranger)[0] == "readers"


def test_the_author_says_who_edits(d100):
    author, other, gm = map(Caller, (d100.player, d100.other_player, d100.gm))
    page = author("POST", "pages/", {"title": "Diary"}, 201)
    path = f"pages/{page['id']}/"
    assert other("PATCH", path, {"body": "Mine"})["author"] == str(d100.player.id)
    other("PATCH", path, {"editors": "author"}, 403)
    author("PATCH", path, {"editors": "gms"}, 403)

    author("PATCH", path, {"editors": "author"})
    other("PATCH", path, {"body": "Still mine"}, 403)
    version = other.results(f"{path}versions/")[-1]["id"]
    other("POST", f"notes/{page['id']}/restore/", {"version": version}, 403)

    gm("PATCH", path, {"editors": "gms"})
    author("PATCH", path, {"editors": "readers"}, 403)


def test_kinds_and_tags_are_tidied_and_found_in_any_case(d100):
    api = Caller(d100.player)
    given = {"title": "Mill", "category": " Place", "tags": ["#Old  town", "old town", "river"]}
    page = api("POST", "pages/", given, 201)
    api("POST", "pages/", {"title": "Guild", "category": "Faction", "tags": ["River"]}, 201)
    assert (page["category"], page["tags"]) == ("Place", ["Old town", "river"])
    for query, titles in ("category=place", ["Mill"]), ("tag=RIVER", ["Guild", "Mill"]):
        assert [each["title"] for each in api.results(f"pages/?{query}")] == titles
    with pytest.raises(ValidationError, match="at most 20 tags"):
        page_create(actor=d100.gm, title="Heap", tags=map(str, range(21)))


def test_many_pages_are_stored_and_opened_in_a_few_queries(d100, django_assert_max_num_queries):
    with django_assert_max_num_queries(0):
        new = [page_check(actor=d100.gm, title=f"P{n}", for_gms=True) for n in range(60)]
    with django_assert_max_num_queries(20):
        pages_store(actor=d100.gm, pages=new)
    page_update(actor=d100.gm, note_id=new[0].id, body="Second thoughts")
    with django_assert_max_num_queries(8):
        assert pages_share(actor=d100.gm, note_ids=[page.id for page in new[:50]]) == 50
    assert [page.revision_for(d100.player) for page in pages(d100.player)] == [1] * 50
    assert not earlier_versions(d100.player, new[0])


def test_pages_past_the_limit_are_refused_together(d100, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 1)
    with pytest.raises(ValidationError, match="at most 1 pages"):
        pages_store(actor=d100.gm, pages=[page_check(actor=d100.gm, title=t) for t in "AB"])
    assert not pages(d100.gm)


def test_whoever_claims_a_place_reads_what_it_read(d100):
    page = page_create(actor=d100.gm, title="Letter", readers=[d100.player.id])
    page_update(actor=d100.player, note_id=page.id, body="Read")
    Member.objects.filter(id=d100.player.id).update(user=None)
    member_merge(actor=d100.gm, member_id=d100.player.id, into_id=d100.other_player.id)
    listed = Caller(d100.other_player).results(f"pages/{page.id}/versions/")
    assert [version["revision"] for version in listed] == [2, 1]


def test_an_archive_keeps_what_each_reader_gets(d100):
    page = page_create(actor=d100.gm, title="Letter", readers=[d100.player.id], editors="author")
    for body in "Bones", "Bones\n::: secret\nA wyvern\n:::":
        page_update(actor=d100.gm, note_id=page.id, body=body, category="Item", tags=["old"])
    copy = imported(account("importer"), exported(d100.gm)).campaign
    moved, reader = copy.notes.get(), copy.members.get(name="player")
    assert (moved.readers, moved.editors, moved.tags) == ([reader.id], "author", ["old"])
    assert (moved.revision_for(reader), moved.open_search_text) == (2, "letter\nitem\nold\nbones")
    assert [version.text_for(reader) for version in earlier_versions(reader, moved)] == [""]


def test_an_upgrade_fills_in_the_open_search_text_and_the_author(d100):
    page = page_create(actor=d100.gm, title="Mill", body="Pond\n::: secret\nA wyvern")
    Note.objects.update(open_search_text="", search_pieces=[], author=None)
    loader = MigrationLoader(connection)
    steps = (step for each in loader.graph.nodes.values() for step in each.operations)
    (fill,) = (
        s.code for s in steps if isinstance(s, RunPython) and s.code.__name__ == "fill_notes"
    )
    with connection.schema_editor() as editor:
        fill(loader.project_state().apps, editor)
    page.refresh_from_db()
    assert (page.open_search_text, page.author) == ("mill\npond", d100.gm)
    assert list(matching_notes(d100.gm, "wyvern")) == [page]
