"""Cutting secret blocks from a text, putting them back, and revealing one."""

from functools import partial

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.markdown import render
from campaigns.notes.frames import framed
from campaigns.notes.merging import with_blocks_of
from campaigns.secret_blocks import (
    Block,
    has_secrets,
    open_text,
    parts,
    split_secrets,
    with_revealed,
)

BLOCK = "::: secret\nwyvern\n:::"


def blocks_of(text):
    return [part for part in parts(text) if isinstance(part, Block)]


@pytest.mark.parametrize(
    "block",
    [
        BLOCK,
        ":::secret\nwyvern\n:::",
        "::: Secret \nwyvern\n::: ",
        "::: SECRETS\nwyvern\n:::",
        "::: secret The wyvern\nIt sleeps\n:::",
        ":::secret[The wyvern]\n:::",
        "::: {.secret}\nwyvern\n:::",
        "\ufeff:::\N{NO-BREAK SPACE}secret\nwyvern\n:::",
        "      ::: secret\n      wyvern\n      :::",
        "\t::: secret\r\nwyvern\r\n:::",
        "::: secret\rwyvern\r:::",
        "- ::: secret\n  wyvern\n  :::",
        "12. [x] ::: secret\n  wyvern\n  :::",
        "> ::: secret\n> wyvern\n> :::",
        "> ::: secret\nwyvern\n:::",
        "The wyvern ::: secret\nsleeps\n:::",
        ":::: secret\n:::\nwyvern\n::::",
        "::: secret\n> :::\nwyvern\n:::",
        "::: secret\n```\n:::\n```\nwyvern\n:::",
        "::: secret\n::: warning\nLoud\n:::\nwyvern\n:::",
        "::: secret\n::: secret\nDeeper\n:::\nwyvern\n:::",
    ],
)
def test_a_block_is_cut_however_it_is_typed(block):
    opened, secrets = split_secrets(f"Before\n\n{block}\n\nAfter")
    assert opened == "Before\n\nAfter"
    assert ["wyvern" in secret for secret in secrets] == [True]


@pytest.mark.parametrize(
    "block", ["::: secret", "::: secret wyvern :::", "Or ::: secret a :::", "::: secret\n~~~\n:::"]
)
def test_one_that_nothing_closes_runs_to_the_end(block):
    assert open_text(f"Before\n\n{block}\n\nwyvern") == "Before"


def test_code_around_a_block_does_not_open_it():
    assert open_text(f"```\n{BLOCK}\n```") == "```\n```"


@pytest.mark.parametrize(
    "text",
    ["`::: secret`", "Type ::: secret to hide it", ":::\nsecret\n:::", "::: note\r\nA\r\n:::"],
)
def test_other_text_is_left_as_it_is(text):
    assert split_secrets(text) == (text, [])


@pytest.mark.parametrize(
    ("text", "opened"),
    [
        (f"{BLOCK}\n", ""),
        (f"{BLOCK}\n\nA", "A"),
        (f"A\n\n{BLOCK}", "A"),
        (f"A\n\n{BLOCK}\n", "A\n"),
        (f"A\n{BLOCK}\nB", "A\nB"),
        (f"A\n\n{BLOCK}\n\n{BLOCK}\n\nB", "A\n\nB"),
        ("> A\n>\n> ::: secret\n> wyvern\n> :::\n>\n> B", "> A\n>\n> B"),
    ],
)
def test_no_gap_shows_where_it_stood(text, opened):
    assert open_text(text) == opened


@pytest.mark.parametrize(
    ("edited", "merged"),
    [
        ("A\n\nB\n\nC", "A\n\nB\n\n§\n\nC"),
        ("New\n\nA\n\nB\n\nC\n\nD", "New\n\nA\n\nB\n\n§\n\nC\n\nD"),
        ("A\n\nB\nand more\n\nC", "A\n\nB\nand more\n\n§\n\nC"),
        ("A\n\nb\n\nC", "A\n\nb\n\n§\n\nC"),
        ("a\n\nb\n\nc", "a\n\nb\n\n§\n\nc"),
        ("B\n\nC\n\nA", "B\n\n§\n\nC\n\nA"),
        ("C", "§\n\nC"),
        ("A\n", "A\n\n§\n"),
        ("", "§"),
    ],
)
def test_it_goes_back_near_where_it_stood(edited, merged):
    assert with_blocks_of(f"A\n\nB\n\n{BLOCK}\n\nC", edited) == merged.replace("§", BLOCK)


OPEN_LINES = ["", "", " ", ">", "A", "B", "> A", "- A", ":::", "::::", "```", "~~~", "::: note"]
OPENERS = ["::: secret", "> ::: secret", ":::: secret A", "- :::secret"]


def texts(lines):
    return st.lists(st.sampled_from(lines), max_size=14).map("\n".join)


@settings(max_examples=500, deadline=None)
@given(texts([*OPEN_LINES, *OPENERS, ":::", ":::", BLOCK]), texts(OPEN_LINES))
def test_whatever_a_player_types_is_the_open_text_and_the_blocks_stay(stored, edited):
    merged = with_blocks_of(stored, edited)
    is_lost = has_secrets(stored) and not edited.strip()
    assert open_text(merged) == ("" if is_lost else edited)
    closed = sorted((*block.lines, *block.missing) for block in blocks_of(stored))
    assert sorted(block.lines for block in blocks_of(merged)) == closed


@pytest.mark.parametrize(
    ("text", "revealed"),
    [
        (f"A\n\n{BLOCK}\n\n{BLOCK}", f"A\n\nwyvern\n\n{BLOCK}"),
        ("::: secret: The truth\nwyvern", "The truth\nwyvern"),
        ("- A\n- ::: secret\n  wyvern\n  :::", "- A\n- wyvern"),
        ("> ::: secret\n> wyvern\n> :::", "> wyvern"),
        (f"::: secret\nA\n{BLOCK}\n:::", f"A\n{BLOCK}"),
    ],
)
def test_revealing_opens_one_block_and_keeps_its_words(text, revealed):
    assert with_revealed(text, blocks_of(text)[0].key) == revealed


def shown(text):
    return BeautifulSoup(framed(text, partial(render, top_heading=2)), "html.parser")


def test_a_frame_leaves_the_headings_around_it_as_they_were():
    page = shown("# A\n\n    ::: secret\n    **wyvern**\n    :::\n\n## B")
    assert [tag.name for tag in page.find_all(recursive=False)] == ["h2", "section", "h3"]
    assert page.select_one(".secret-block strong").text == "wyvern"


def test_code_that_nobody_closed_does_not_swallow_a_frame():
    page = shown(f"```\nA\n{BLOCK}\nB")
    assert page.select_one(".secret-block .prose").text.strip() == "wyvern"
    assert page.pre.text.strip() == "A"
