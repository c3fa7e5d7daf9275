from django.core.files.base import ContentFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.notes import note_write, page_create, page_update
from campaigns.actions.sessions import session_start
from campaigns.models import Note
from tests.support.cast import make_cast
from tests.support.html import text
from tests.vault.support import download, files_in, imported, links_on, png, preview
from wiki.actions.pictures import picture_add
from wiki.links.names import first_mark
from wiki.links.syntax import written
from wiki.models import Picture
from wiki.pictures.encoding import encoded


def page(cast, title, body="", **fields):
    return page_create(actor=cast.gm, title=title, body=body, **fields)


def a_map(cast):
    return picture_add(actor=cast.gm, encoded=encoded(ContentFile(png())))


def test_a_page_is_a_note_with_properties_and_callouts(d100):
    body = "Grain.\n\n::: secret The cellar\nA door.\n:::\n"
    page(d100, "Mill: old?", body, category="Place", tags=["old town", "no"])
    assert files_in(download(d100, d100.gm))["Mill old.md"] == (
        "---\ntitle: 'Mill: old?'\naliases:\n- 'Mill: old?'\nkind: Place\n"
        "tags:\n- old-town\n- 'no'\ntags_as_typed:\n- old town\nrollbook: page\n---\n"
        "Grain.\n\n> [!secret] The cellar\n> A door.\n"
    )


def test_every_file_has_a_safe_name_of_its_own(d100):
    for title in ["Inn", "inn", "Inn (2)", "CON", "../..", "a/b\\c", ".git", "龍" * 100, "vex"]:
        page(d100, title)
    names = [name.rpartition("/")[2].lower() for name in files_in(download(d100, d100.gm))]
    assert len(names) == len(set(names)) == 12
    assert {"_con.md", "untitled.md", "a b c.md", "git.md", "vex (2).md"} < set(names)
    assert max(len(name.encode()) for name in names) < 200


def test_links_name_the_files_that_they_lead_to_now(d100):
    mill = page(d100, "Mill")
    session_start(actor=d100.gm)
    page(d100, "Road", "[[Mill#Top]] [[zoe]] [[vex|him]] [[Session 1]] [[Gap]] `[[Mill]]`")
    page(d100, "Prices", "| a | b |\n| - | - |\n| [[Mill]] | 2 |")
    page_update(actor=d100.gm, note_id=mill.id, title="Ruin")
    page(d100, "Mill")
    files = files_in(download(d100, d100.gm))
    assert files["Road.md"].endswith(
        "[[Ruin#Top|Mill › Top]] [[Zoë|zoe]] [[vex|him]] [[Session 1]] [[Gap]] `[[Mill]]`"
    )
    assert r"| [[Ruin\|Mill]] | 2 |" in files["Prices.md"]
    assert {"Characters/Zoë.md", "Sessions/Session 1.md"} < set(files)


def test_a_characters_file_has_both_its_notes_and_their_pictures(d100):
    picture = a_map(d100)
    note_write(actor=d100.gm, character_id=d100.vex.id, body=picture.markdown("Home"))
    note_write(actor=d100.gm, character_id=d100.vex.id, body="Cursed.", for_gms=True)
    files, path = files_in(download(d100, d100.gm)), f"Attachments/{picture.id}.webp"
    assert files["Characters/Vex.md"].endswith(
        f"![Home](../{path})\n\n> [!secret] GM’s notes\n> Cursed."
    )
    assert files[path] == bytes(picture.image)


def a_world(cast):
    first, second = page(cast, "Inn", "North"), page(cast, "Inn", "South")
    links = " ".join(written("Inn", first_mark(each)) for each in (second, first))
    page(cast, "Room #3: [east] | west", "Dust, 5%% of it #1", tags=["old town", "3"])
    body = f"{links} {written('Room #3: [east] | west')} [[Vex]]\n\n{a_map(cast).markdown('Map')}"
    return page(cast, "Road", f"{body}\n::: secret Toll\nSee [[Gap]].\n:::\nEnd", category="Way")


def test_a_download_imports_elsewhere_as_the_same_world(d100):
    def world_of(cast):
        found = cast.campaign.notes.exclude(title="Road")
        bodies = {each.get_absolute_url(): each.body for each in found}
        road = cast.campaign.notes.get(title="Road")
        url = cast.campaign.pictures.get().get_absolute_url()
        return (
            sorted(found.values_list("title", "body", "category", "tags")),
            [(words, bodies.get(to)) for words, to in links_on(cast.gm, road)],
            (road.category, road.body.partition("\n")[2].replace(url, "URL")),
        )

    a_world(d100)
    elsewhere = make_cast("d100")
    imported(elsewhere, download(d100, d100.gm))
    assert world_of(elsewhere) == world_of(d100)


def test_a_download_adds_nothing_to_its_own_campaign(d100):
    road = a_world(d100)
    session_start(actor=d100.gm)
    packed = download(d100, d100.gm)
    shown = text(preview(d100, packed))
    assert "same title and text (4)" in shown
    assert "characters or sessions of this campaign (4)" in shown
    road.delete()
    imported(d100, packed)
    assert (Note.objects.count(), Picture.objects.count()) == (4, 1)


def test_a_character_that_is_not_here_becomes_a_page(d100):
    d100.campaign.characters.create(name="Hob", is_npc=True)
    pages = imported(make_cast("d100"), download(d100, d100.gm))
    assert [(each.title, each.category) for each in pages.values()] == [("Hob", "Character")]


def test_queries_do_not_grow_with_each_page(d100):
    def queries(count):
        for number in range(count):
            page(d100, f"Page {count} {number}", "[[Vex]]")
        with CaptureQueriesContext(connection) as made:
            download(d100, d100.player)
        return len(made)

    assert queries(1) == queries(20)
