"""The text view, the way between it and the form, and files."""

import codecs

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.actions.campaigns import campaign_set_archived
from tests.editor.support import CLEAN, LANTERN_STREET, Tab, changed, fresh, save
from tests.support.cast import client_of
from tests.support.html import soup, text

MISTAKEN = changed(LANTERN_STREET, "highest(pool)", "highest(poool)", '"good"', '"fine"')
ACCENTED = changed(LANTERN_STREET, "Lantern Street", "Rue d’Été")


def line_of(words):
    return str(MISTAKEN[: MISTAKEN.index(words)].count("\n") + 1)


def marked_lines(page):
    return [link["data-line"] for link in soup(page).select("[role=alert] [data-line]")]


def test_mistakes_are_shown_by_line_and_the_text_is_kept(lantern):
    tab = Tab(lantern, "rulebook_text")
    assert len(tab.form.select(".line-numbers span")) == LANTERN_STREET.count("\n") + 1
    tab["text"] = f"{MISTAKEN}\n\n"
    page = tab.press("Save")
    assert (page.status_code, tab["text"]) == (400, f"{MISTAKEN}\n\n")
    assert marked_lines(page) == [line_of("fine"), line_of("poool")]
    tab["text"] = ACCENTED
    tab.press("Save")
    assert fresh(lantern).rulebook.text == ACCENTED


def test_a_stale_text_is_kept_beside_what_the_other_gm_changed(lantern):
    tab = Tab(lantern, "rulebook_text")
    save(lantern, "Nerve", "Guts")
    save(lantern, "[0, 4]", "[0, 5]")
    tab["text"] = MISTAKEN
    tab.press("Save")  # Neither a refusal nor a preview counts as having seen theirs.
    tab["text"] = ACCENTED
    tab.press("Preview")
    page = tab.press("Save")
    assert (page.status_code, tab["text"]) == (409, ACCENTED)
    assert text(page, ".clash ins") == 'range = [0, 5] label = "Guts"'
    tab.press("Save over theirs")
    assert fresh(lantern).rulebook.text == ACCENTED


@pytest.mark.parametrize("shown", ["", "[]", '{"text": "?"}', '{"text": 1e99}'])
def test_a_text_of_no_known_version_replaces_none_unseen(lantern, shown):
    tab = Tab(lantern, "rulebook_text")
    tab["text"], tab["shown"] = ACCENTED, shown
    assert tab.press("Save").status_code == 409


def test_unsaved_edits_go_back_and_forth_between_the_views(lantern):
    tab = Tab(lantern)
    tab[CLEAN], tab["lists.skill.start"] = "3", "Swim"
    tab.press("Edit as text")
    tab["text"] = changed(tab["text"], "Nerve", "Guts")
    page = tab.press("Edit in a form")
    assert (tab[CLEAN], tab["points.label"], fresh(lantern).rulebook.number) == ("3", "Guts", 1)
    assert "Scrap, Swim" in text(page, ".settings")
    tab["game.name"] = "Candle Lane"
    tab.press("Save")
    assert fresh(lantern).rulebook.text == changed(
        LANTERN_STREET,
        *("+ 2", "+ 3", '"Scrap"', '"Scrap", "Swim"', "Nerve", "Guts"),
        *("Lantern Street", "Candle Lane"),
    )


def test_a_text_with_mistakes_stays_a_text(lantern):
    tab = Tab(lantern, "rulebook_text")
    tab["text"] = MISTAKEN
    assert len(marked_lines(tab.press("Edit in a form"))) == 2
    assert tab["text"] == MISTAKEN


def test_a_stale_text_is_no_fresher_for_passing_through_the_form(lantern):
    tab = Tab(lantern, "rulebook_text")
    save(lantern, "Nerve", "Guts")
    tab["text"] = ACCENTED
    tab.press("Edit in a form")
    tab[CLEAN] = "3"
    assert "“Guts”" in text(tab.press("Save"), ".clash")
    tab.press("Save over theirs")
    assert fresh(lantern).rulebook.text == changed(ACCENTED, "+ 2", "+ 3")


def test_an_archived_campaign_gives_the_text_back_unsaved(lantern):
    tab = Tab(lantern, "rulebook_text")
    campaign_set_archived(actor=lantern.gm, archived=True)
    tab["text"] = ACCENTED
    page = tab.client.post(lantern.url("rulebook_text"), tab.sent())
    assert (page.status_code, fresh(lantern).rulebook.number) == (403, 1)
    assert "Rue d’Été" in text(page, "textarea")


def upload(cast, content):
    file = SimpleUploadedFile("rules.toml", content)
    return client_of(cast.gm).post(cast.url("rulebook_upload"), {"file": file}, follow=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_uploads_as_windows_saves_it(lantern, encoding):
    page = upload(lantern, ACCENTED.replace("\n", "\r\n").encode(encoding))
    assert "The game is now called “Rue d’Été”" in text(page, ".changes")
    assert fresh(lantern).rulebook.text == ACCENTED


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", "empty"),
        (ACCENTED.encode("cp1252"), "Line 2: This is not plain text in UTF-8"),
        (LANTERN_STREET.encode("utf-16-le"), "not plain text"),
        (b"#" * (64 * 1024 + 1), "at most 64 KB"),
        (codecs.BOM_UTF16_LE + b"#\0" * 200_000, "at most 64 KB"),
    ],
    ids=["empty", "windows", "no mark", "large", "larger"],
)
def test_a_file_that_is_no_text_is_refused_by_its_field(lantern, content, problem):
    assert problem in text(upload(lantern, content), "#id_file_error")


def test_a_file_with_mistakes_lands_in_the_text_view(lantern):
    tab = Tab(lantern)
    assert len(marked_lines(tab.show(upload(lantern, MISTAKEN.encode())))) == 2
    tab["text"] = changed(tab["text"], "poool", "pool", "fine", "great")
    tab.press("Save")
    assert fresh(lantern).rules.outcomes["clean"].tone == "great"
