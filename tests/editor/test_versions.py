"""Reading a rulebook's versions, on their page and in the API."""

import json

import pytest

from campaigns.differences import differing_lines
from campaigns.rulebooks.changes import changes_between
from campaigns.views import rulebooks
from engine.rulebooks import read
from tests.api.calls import Caller
from tests.editor.support import LANTERN_STREET, Tab, changed, fresh, save
from tests.security.test_markup import MARKUP, assert_is_text
from tests.support.cast import client_of
from tests.support.html import soup, text


def test_every_member_reads_who_changed_what(lantern):
    save(lantern, "difficulty + 2", "difficulty + 3")
    save(lantern, "format = 1", "format = 1  # <b>Ours</b>")
    page = client_of(lantern.spectator).get(lantern.url("rulebook"))
    third, second, first = (" ".join(li.text.split()) for li in soup(page).select(".version"))
    assert third.startswith("Version 3 In play gm, ")
    assert "plays as before" in third
    assert "# <b>Ours</b>" in text(page, "ins")
    assert "It is now “Clean” if Best is at least Difficulty + 3" in second
    assert "began with this" in first
    assert "Start from" not in text(page)


@pytest.mark.parametrize("limit", [("ON_A_PAGE", 2), ("TEXT_ON_A_PAGE", 2 * len(LANTERN_STREET))])
def test_older_versions_are_a_page_away(lantern, monkeypatch, limit):
    monkeypatch.setattr(rulebooks, *limit)
    save(lantern, "Nerve", "Guts")
    save(lantern, "Guts", "Grit")
    client, address = client_of(lantern.player), lantern.url("rulebook")
    page = client.get(address)
    assert "“Guts” (was “Nerve”)" in text(page)
    older = client.get(address + soup(page).select_one("[rel=next]")["href"])
    assert (text(older, "h2"), soup(older).select("[rel=next]")) == ("Version 1", [])


def test_any_version_downloads(lantern):
    save(lantern, "Nerve", "Mut ü")
    client, address = client_of(lantern.spectator), lantern.url("rulebook_download")
    first = client.get(address, {"version": 1})
    assert first.text == LANTERN_STREET
    assert first["Content-Disposition"] == 'attachment; filename="the-long-dark-rulebook-1.toml"'
    assert "Mut ü".encode() in client.get(address).content
    assert {client.get(address, {"version": n}).status_code for n in (3, "x", 10**30)} == {404}


def test_a_gm_starts_from_an_earlier_version(lantern):
    save(lantern, "Nerve", "Guts")
    tab = Tab(lantern, query="?version=1")
    assert "“Nerve” (was “Guts”)" in text(tab.response, ".unsaved")
    tab.press("Save")
    assert (fresh(lantern).rulebook.number, fresh(lantern).rulebook.text) == (3, LANTERN_STREET)


def test_a_rulebooks_own_words_stay_text(lantern):
    labels = "Lantern Street", "Talent", "Sneak", "Messy", "Action", "Difficulty", "A friend"
    save(lantern, *(part for old in labels for part in (f'"{old}"', json.dumps(MARKUP))))
    for name in "rulebook", "rulebook_edit", "rulebook_text":
        page = client_of(lantern.gm).get(lantern.url(name))
        assert b"&lt;x-ray&gt;" in page.content
        assert_is_text(page.content, name)
    assert_is_text(Tab(lantern, query="?version=1").preview().content, "preview")


def test_only_a_campaign_with_a_rulebook_has_its_pages(lantern, d100):
    for cast, status in (lantern, 200), (d100, 404):
        client, editor = client_of(cast.gm), cast.url("rulebook_edit")
        for name in "rulebook", "rulebook_edit", "rulebook_text", "rulebook_upload":
            assert client.get(cast.url(name)).status_code == status
        assert (editor in client.get(cast.url("campaign_settings")).text) == (status == 200)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"Messy"', '"Close"', "The outcome “Messy” is now called “Close”."),
        ('"mixed"', '"bad"', "The tone of “Messy” is now Bad (was Mixed)."),
        ("success = false", "success = true", "“Caught” now counts as a success."),
        ("[0, 4]", "[-1, 4]", "Talents now run from −1 to 4 (was 0 to 4)."),
        (', "Scrap"', "", "The starting Talents lose Scrap."),
        ("default = 5", "default = 4", "Action: Difficulty is now usually 4 (was 5)."),
        (")d8", ")d10", "Action: Pool is now (Rating + Help, but at least 1) d10s (was: "),
        ("highest", "lowest", "Action: Best is now the lowest die of Pool (was: the highest die"),
        ("= true }", "= true }, { label = 'Up', add = 1 }", "A point now buys “Up”: +1 to your "),
        ("> other.best", "> other.best + 1", "Action, in a contest: It is now “Clean” if Best is "),
    ],
)
def test_a_change_in_words(old, new, words):
    (said,) = changes_between(read(LANTERN_STREET), read(changed(LANTERN_STREET, old, new)))
    assert said.startswith(words)


def test_lines_that_differ_come_with_their_numbers_and_neighbours():
    passages = differing_lines("\n".join("abcdefghij"), "\n".join("Xabcdefghj"))
    assert [[f"{line.change[0]}{line.number}{line.text}" for line in p] for p in passages] == [
        ["a1X", "k2a", "k3b"],
        ["k8g", "k9h", "r9i", "k10j"],
    ]


def test_the_api_reads_saves_and_lists(lantern):
    gm, spectator = Caller(lantern.gm), Caller(lantern.spectator)
    first = spectator("GET", "rulebook/")
    assert (first["text"], first["version"]) == (LANTERN_STREET, 1)

    body = {"text": changed(LANTERN_STREET, '"Scrap"', '"Scrap", "Swim"'), "version": 1}
    spectator.refused("PUT", "rulebook/", body, 403)
    saved = gm("PUT", "rulebook/", body)
    assert (saved["version"], saved["notices"]) == (2, ["Added to Talents: Swim."])
    listed = spectator("GET", "rulebook/versions/?limit=1")
    assert [(each["version"], each["text"]) for each in listed["results"]] == [(2, body["text"])]
    assert spectator.results(listed["next"].partition("/api/v1")[2]) == [first]


def test_the_api_refuses_a_stale_version_and_names_the_lines_of_mistakes(lantern):
    save(lantern, "Nerve", "Guts")
    gm, body = Caller(lantern.gm), {"text": LANTERN_STREET, "version": 1}
    assert gm.refused("PUT", "rulebook/", body, 409) == ("version", "stale")
    body = {"text": changed(LANTERN_STREET, "name =", '"100%" ='), "version": 2}
    errors = gm("PUT", "rulebook/", body, 400)["errors"]
    assert [(each["field"], each["code"], each["message"][:7]) for each in errors] == [
        ("text", "mistake", "Line 1:"),
        ("text", "mistake", "Line 2:"),
    ]


def test_the_api_says_that_a_built_in_system_has_no_rulebook(d100):
    for method, body in ("GET", None), ("PUT", {"text": LANTERN_STREET, "version": 1}):
        assert Caller(d100.gm).refused(method, "rulebook/", body, 404) == (None, "no_rulebook")
