"""Zips and notes as people make them. None of this needs a database."""

import unicodedata
from io import BytesIO
from zipfile import ZIP_BZIP2, ZipInfo

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from campaigns.secret_blocks import open_text, split_secrets
from tests.vault.support import zipped
from wiki.vault import unpacking
from wiki.vault.drafts import draft_of
from wiki.vault.secrets import with_blocks, with_callouts
from wiki.vault.unpacking import Packed, Vault


def paths(packed, **options):
    return [file.path for file in Vault(BytesIO(packed), **options).files]


def draft(text, path="Mill.md"):
    return draft_of(Packed(path, ZipInfo()), text)


def named_in_bytes(name):
    stand_in = "x" * len(name)
    return zipped({stand_in: ""}).replace(stand_in.encode(), name)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["World/", "World/A.md", "World/Inns/B.md"], ["A.md", "Inns/B.md"]),
        (["W/.obsidian/app.json", "W/Inns/B.md"], ["Inns/B.md"]),
        (["W/A.md", "__MACOSX/W/._A.md", "W/.trash/C.md", "W/.DS_Store"], ["A.md"]),
        (["W\\A.md", "W\\Inns\\B.md"], ["A.md", "Inns/B.md"]),
        (["./A.md", "../../B.md", "/C.md"], ["A.md", "B.md", "C.md"]),
        ([unicodedata.normalize("NFD", "Café.md")], ["Café.md"]),
    ],
)
def test_paths_start_at_the_top_of_the_vault(names, expected):
    assert paths(zipped(dict.fromkeys(names, ""))) == expected


@pytest.mark.parametrize(
    ("name", "packed_as", "alphabet"),
    [("Mühle", "utf-8", "cp1252"), ("Mühle", "cp850", "cp1252"), ("Мельница", "cp866", "cp1251")],
)
def test_a_name_is_read_without_the_flag_for_unicode(name, packed_as, alphabet):
    packed = named_in_bytes(f"{name}.md".encode(packed_as))
    assert paths(packed, code_page=alphabet) == [f"{name}.md"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_text_is_read_however_it_was_saved(encoding):
    vault = Vault(BytesIO(zipped({"A.md": "Mühle\r\nam\0 Bach".encode(encoding)})))
    assert vault.text_of(vault.files[0]) == "Mühle\nam Bach"
    assert vault.misspelt == ({"A.md"} if encoding == "cp1252" else set())


def with_password():
    packed = bytearray(zipped({"A.md": "Text"}))
    packed[packed.index(b"PK\1\2") + 8] |= 1
    return bytes(packed)


@pytest.mark.parametrize(
    ("packed", "cause"),
    [
        (b"# Only a note", "not a zip"),
        (zipped({"A.md": "Text"})[:-30], "not a zip"),
        (zipped({}), "has no notes"),
        (zipped({"a.pdf": ""}), "has no notes"),
        (with_password(), "has a password"),
        (zipped({"A.md": ""}, ZIP_BZIP2), "unusual way"),
        (zipped({f"{n}.md": bytes(400_000) for n in range(140)}), "at most 50 MB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_refusal_names_its_cause(packed, cause):
    with pytest.raises(ValidationError, match=cause):
        Vault(BytesIO(packed))


@pytest.mark.parametrize(("limit", "value"), [("MOST_FILES", 9), ("LIST_BYTES", 200)])
def test_too_many_files_are_refused(monkeypatch, limit, value):
    monkeypatch.setattr(unpacking, limit, value)
    with pytest.raises(ValidationError, match="at most 50,000 files"):
        paths(zipped({f"{n}.md": "" for n in range(10)}))


@pytest.mark.parametrize(
    ("properties", "tags"),
    [
        ("tags:\n  - inn\n  - old town", ["inn", "old town"]),
        ("tags:\n- '#inn'\n- no\n- 1984", ["inn", "no", "1984"]),
        ("tags:\n\t- #inn\n\t- INN", ["inn"]),
        ("Tags: inn, old town", ["inn", "old town"]),
        ("tag: inn town", ["inn", "town"]),
        ("tags: #inn #town", ["inn", "town"]),
        ("tags: [#inn, #town]", ["inn", "town"]),
        ("broken: [: 'x\ntags: [inn]", ["inn"]),
        ("tags: " + "[" * 3_000, []),
        ('tags: ["a\\0\\ud800b"]', []),
        ("tags:", []),
    ],
)
def test_tags_are_read_as_people_write_them(properties, tags):
    page = draft(f"---\n{properties}\n---\nText")
    assert (page.tags, open_text(page.text)) == (tags, "Text")


def test_a_tag_in_the_text_counts_unless_it_is_secret_or_code():
    text = "# Mill\n#inn in room #3, `#code`, [[A|b #c]] http://x/#y %%#traitor%% #old/town"
    assert draft(text).tags == ["inn", "old/town"]


def test_other_properties_are_kept_for_gms():
    page = draft("---\ntitle: Baron\ntype: npc\nloyal_to: the Cult\nempty:\n---\n\nText\n")
    assert (page.title, page.category) == ("Mill", "npc")
    assert split_secrets(page.text) == (
        "Text",
        ["Properties\n\n```yaml\ntitle: Baron\nloyal_to: the Cult\n```"],
    )


def test_a_title_is_taken_when_the_file_is_named_after_it():
    assert draft("---\ntitle: 'Old Mill?'\n---\n", "old-mill.md").title == "Old Mill?"


@pytest.mark.parametrize("text", ["---\nOnly a rule\n---\nText", "---\nnever: closed\nText"])
def test_dashes_that_hold_no_properties_stay(text):
    assert draft(text).text == text


def test_the_top_folder_is_the_kind_of_a_note_without_one():
    kinds = [draft("", path).category for path in ("places/North/A.md", "NPCs/A.md", "A.md")]
    assert kinds == ["Place", "NPCs", ""]


def test_signs_that_only_obsidian_reads_are_made_plain():
    text = "> [!tip]- Look up\n> Rafters. ^ab12\n\n> [!note]\n\n`> [!x]`"
    assert draft(text).text == "> **Look up**\n> Rafters.\n\n> **Note**\n\n`> [!x]`"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("A %%SECRET%% B\nC\n\nD", "A  B\nC\n\nD"),
        ("A\n%%\nSECRET\n\nSECRET\n%%\nB", "A\nB"),
        ("A %% SECRET\n\nSECRET", "A"),
        ("A <!-- SECRET --> B", "A  B"),
        ("%%\n:::\nSECRET\n```\n%%\nB", "B"),
        ("%%\n::: note\nSECRET\n%%\nB", "B"),
        ("> ```\n> code\n\n%%SECRET%%\n\n```\nB\n```", "> ```\n> code\n\n```\nB\n```"),
        ("> [!Secret]- SECRET\n> SECRET\nSECRET\n\nB", "B"),
        ("> A\n> > [!gm]\n> > SECRET\n>\n> B", "> A\n>\n> B"),
        ("> [!secret]\n> SECRET %% SECRET\n\nSECRET %%\n\nB", "B"),
        ("%% SECRET\n> [!secret]\n> SECRET %% SECRET\n> SECRET\n\nB", "B"),
        ("%% SECRET\n::: secret\nSECRET %% SECRET\n\nSECRET\n:::\nB", "B"),
    ],
)
def test_whatever_obsidian_hides_is_secret(text, shown):
    is_open, secrets = split_secrets(with_blocks(text))
    assert is_open == shown
    assert "".join(secrets).count("SECRET") == text.count("SECRET")


@pytest.mark.parametrize("text", ["`%%a%%`", "```\n%% a diagram\n```", r"\%%a", "> [!gmail]"])
def test_code_and_escapes_hide_nothing(text):
    assert with_blocks(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "A\n::: secret Who\nB\n\n- C\n:::\nD",
        "::: secret\n> B\n:::\n\n::: secret\n```\n:::\n```\n:::\n",
        "50%% of <!-- it",
    ],
)
def test_a_text_comes_back_with_its_blocks(text):
    assert split_secrets(with_blocks(with_callouts(text))) == split_secrets(text)


LINES = ["", "a", "> b", "- c", "::: secret", "> ::: secret", "  :::secret T", ":::", "```", "%%"]


@given(st.lists(st.sampled_from([*LINES, "> [!secret]", "word", "word", "word"]), max_size=12))
def test_a_trip_through_a_vault_opens_no_secret_and_loses_no_word(lines):
    text = "\n".join(f"w{n}x" if line == "word" else line for n, line in enumerate(lines))
    back = with_blocks(with_callouts(text))
    for word in (f"w{n}x" for n, line in enumerate(lines) if line == "word"):
        assert word in back
        assert word in open_text(text) or word not in open_text(back)
