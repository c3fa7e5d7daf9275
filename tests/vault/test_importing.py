from datetime import timedelta

import psycopg
import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.actions.tasks import tasks_tidy
from accounts.models import Task, TaskPiece
from campaigns import limits
from campaigns.actions.notes import page_create
from campaigns.models import Campaign, Note
from tests.support.cast import client_of
from tests.support.database import django_database_url
from tests.support.html import soup, text
from tests.vault.support import confirm, imported, links_on, png, preview, zipped
from wiki.models import Picture
from wiki.vault import importing

WORLD = {
    "World/Places/Old Mill.md": "---\ntags: [ruin]\naliases: [The Mill]\n---\n![[map.png|300]]",
    "World/Hob.md": "Lives at [[old mill]]. %%He is the thief.%%",
    "World/files/map.png": png(),
    "World/files/spare.png": png("red"),
    "World/files/song.mp3": "",
}


def test_the_preview_tells_what_would_happen_and_makes_nothing(d100):
    shown = text(preview(d100, WORLD))
    assert "2 new pages, with 1 picture" in shown
    assert "no new page shows these pictures (1) files/spare.png" in shown
    assert "files/song.mp3" in shown
    assert (Note.objects.count(), Picture.objects.count()) == (0, 0)


def test_pages_come_in_for_gms_with_their_links_and_pictures(d100):
    hob, mill = imported(d100, WORLD).values()
    assert (mill.category, mill.tags, mill.for_gms, hob.for_gms) == ("Place", ["ruin"], True, True)
    assert links_on(d100.gm, hob) == [("old mill", mill.get_absolute_url())]
    assert hob.open_text == "Lives at [[old mill]]."
    shown = client_of(d100.gm).get(mill.get_absolute_url())
    assert soup(shown).select_one("main img")["src"] == Picture.objects.get().get_absolute_url()
    assert "Hob" in text(shown)
    assert not TaskPiece.objects.exists()


def test_each_way_of_linking_is_followed(d100):
    cases = {
        "[[Places/Old Mill#Cellar|below]]": "[[Old Mill#Cellar|below]]",
        "[[Old Mill.md]]": "[[Old Mill]]",
        "[[Old Mill#^ab12]]": "[[Old Mill]]",
        "![[Old Mill]]": "[[Old Mill]]",
        "[[The Mill]]": "[[Old Mill|The Mill]]",
        "[there](../Places/Old%20Mill.md#The%20Cellar)": "[[Old Mill#The Cellar|there]]",
        "[there](<Old Mill>)": "[[Old Mill|there]]",
        r"| [[Places/Old Mill\|it]] |": r"| [[Old Mill\|it]] |",
        "| [it](Old%20Mill.md) |": r"| [[Old Mill\|it]] |",
        "[[Lore/Unwritten]]": "[[Unwritten]]",
        "![](../a%20b.png)": "![](URL)",
        "![[A B.png|The map|300x200]]": "![The map](URL)",
        "[[a b.png]]": "[a b.png](URL)",
        "![[lost.png]] ![[song.mp3]] [[lost.pdf]]": "lost.png song.mp3 lost.pdf",
        "![[traitor.svg]] ![[traitor.svg|A seal]]": "(picture left out) A seal",
    }
    kept = ["`[[Places/Old Mill]]`", "[[#Top]]", "[x](https://a.test/Old%20Mill.md)", "[[Vex]]"]
    cases |= {each: each for each in kept}
    vault = {"Places/Old Mill.md": "---\nalias: The Mill\n---\n", "a b.png": png(), "song.mp3": ""}
    vault |= {"traitor.svg": "", "Notes/All.md": "\n".join(cases)}
    body = imported(d100, vault)["All"].body
    url = Picture.objects.get().get_absolute_url()
    assert body.replace(url, "URL").split("\n") == list(cases.values())


def test_equal_names_are_told_apart_by_their_folders(d100):
    vault = {"North/Inn.md": "", "South/Inn.md": "", "South/Road.md": "[[Inn]] [[North/Inn]]"}
    pages = imported(d100, vault)
    assert links_on(d100.gm, pages["Road"]) == [
        ("Inn", pages[title].get_absolute_url()) for title in ("Inn (South)", "Inn (North)")
    ]


def test_a_link_keeps_to_its_note_when_a_character_has_that_name(d100):
    pages = imported(d100, {"Vex.md": "", "Road.md": "[[Vex]]"})
    assert links_on(d100.gm, pages["Road"]) == [("Vex", pages["Vex"].get_absolute_url())]


def test_what_is_too_long_is_shortened_or_left_out_and_named(d100):
    title, tags = "Long " * 30 + "end", " ".join(f"#t{n}" for n in range(30))
    vault = {f"{title}.md": tags, "Epic.md": "x" * 100_001, "Road.md": f"[[{title}]]"}
    assert "Split them first (1) Epic.md" in text(preview(d100, vault))
    long, road = imported(d100, vault).values()
    assert (len(long.title), len(long.tags)) == (100, 20)
    assert links_on(d100.gm, road) == [(title, long.get_absolute_url())]


def test_a_picture_that_cannot_be_read_is_named_and_the_rest_comes_in(d100):
    vault = {"A.md": "![[a.png]]", "a.png": "Not one"}
    ended = confirm(d100, preview(d100, vault))
    assert "could not be read as pictures: a.png" in text(ended)
    assert Note.objects.get().body == "(picture left out)"
    assert "the same title and text (1)" in text(preview(d100, vault))


def test_importing_twice_doubles_nothing(d100):
    first = imported(d100, WORLD)
    assert "the same title and text (2)" in text(preview(d100, WORLD))
    assert imported(d100, WORLD, copies="on") == first
    assert (Note.objects.count(), Picture.objects.count()) == (2, 1)


def test_a_page_that_is_here_is_never_changed(d100):
    own = page_create(actor=d100.player, title="old mill", body="Mine")
    vault = {"Old Mill.md": "Theirs", "Road.md": "[[Old Mill]]"}
    assert "but another text (1) Old Mill.md" in text(preview(d100, vault))
    road = imported(d100, vault)["Road"]
    assert links_on(d100.gm, road) == [("Old Mill", own.get_absolute_url())]
    for _ in range(2):
        imported(d100, vault, copies="on")
    assert sorted(Note.objects.exclude(id=road.id).values_list("title", "body")) == [
        ("Old Mill (imported)", "Theirs"),
        ("old mill", "Mine"),
    ]


def test_a_second_press_imports_once(d100):
    shown = preview(d100, {"A.md": ""})
    assert ["Imported 1 page" in text(confirm(d100, shown)) for _ in range(2)] == [True, True]
    assert Note.objects.count() == 1


def test_an_older_preview_does_not_import_the_newer_zip(d100):
    older = preview(d100, {"A.md": ""})
    preview(d100, {"B.md": ""})
    assert "This was cancelled" in text(confirm(d100, older))
    assert not Note.objects.exists()


def test_an_upload_waits_for_a_day(d100):
    preview(d100, {"A.md": ""})
    tasks_tidy()
    led = client_of(d100.gm).get(Task.objects.get().get_absolute_url())
    assert led.url == d100.url("vault_preview")
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        tasks_tidy()
    assert (Task.objects.get().state, TaskPiece.objects.count()) == ("cancelled", 0)


def test_a_bad_zip_is_refused_by_its_field(d100):
    refused = preview(d100, b"Not a zip")
    assert (refused.status_code, "not a zip" in text(refused, ".errorlist")) == (400, True)


def test_damage_within_the_zip_is_named(d100):
    damaged = zipped({"A.md": "Some text"}, 0).replace(b"Some", b"Same")
    assert "“A.md” is damaged" in text(preview(d100, damaged), "body")
    assert not TaskPiece.objects.exists()


def test_past_the_limit_of_pages_nothing_comes_in(d100, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 2)
    page_create(actor=d100.gm, title="Here")
    shown = preview(d100, WORLD)
    assert "This one has 1, and the vault would add 2." in text(shown)
    assert "Nothing was saved" in text(confirm(d100, shown))
    assert Note.objects.count() == 1


def test_past_the_limit_of_pictures_nothing_comes_in(d100, settings):
    settings.ROLLBOOK_PICTURES_MEGABYTES = 0
    assert "pictures take at most 0 MB" in text(confirm(d100, preview(d100, WORLD)))
    assert (Note.objects.count(), Picture.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("meanwhile", "cause"),
    [
        (lambda cast: page_create(actor=cast.player, title="a"), "made during the import"),
        (lambda cast: cast.campaign.members.update(role="player"), "Only a GM"),
        (lambda cast: Campaign.objects.update(archived_at=timezone.now()), "archived"),
    ],
)
def test_what_changes_during_an_import_is_checked_at_its_end(d100, monkeypatch, meanwhile, cause):
    monkeypatch.setattr(importing, "texts_follow", lambda *_: meanwhile(d100))
    assert cause in text(confirm(d100, preview(d100, {"A.md": ""})))
    assert not Note.objects.exists()


def test_the_campaign_is_not_locked_while_the_rows_are_written(transactional_db, d100, monkeypatch):
    settle, written = importing._settle, []

    def with_another_writer(*args, **kwargs):
        with psycopg.connect(django_database_url()) as other:
            other.execute("SELECT 1 FROM campaigns_campaign FOR NO KEY UPDATE NOWAIT")
        written.append(Note.objects.count())
        settle(*args, **kwargs)

    monkeypatch.setattr(importing, "_settle", with_another_writer)
    imported(d100, WORLD)
    assert written == [2]
    assert {"links", "pictures"} <= set(Campaign.objects.get().tools_used)


def test_queries_do_not_grow_with_each_page(d100):
    def queries(prefix, count):
        vault = {f"{prefix}{n}.md": f"[[{prefix}{n + 1}]]" for n in range(count)}
        shown = preview(d100, vault)
        with CaptureQueriesContext(connection) as made:
            confirm(d100, shown)
        return len(made)

    assert queries("a", 2) >= queries("b", 100)
    assert Note.objects.count() == 102
