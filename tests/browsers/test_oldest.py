"""The oldest browsers in docs/players.md cannot be run here, so the sources are read instead."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# Each with the first iOS to have it, by MDN's compatibility data.
TOO_NEW = {
    "light-dark(), 17.5": r"light-dark\(",
    "a range in a media query, 16.4": r"\((width|height) *[<>]",
    "the scripting media feature, 17": r"\(scripting\b",
    "content with alternative text and no fallback, 17.4": r'(?<!";) content: "[^"]*" /',
    "color-mix() as a colour that cannot be left out, 16.2": (
        r"[{;] (color|fill|stroke|--[\w-]+): color-mix\("
    ),
    "nested rules, 16.5": r"[{;}] &[ .:\[]",
    "popovers, 17": r"popovertarget|showPopover",
    "requestSubmit(), 16": r"\.requestSubmit\(",
    "AbortSignal.timeout(), 16": r"AbortSignal\.timeout\(",
    "looking behind in a regular expression, 16.4": r"\(\?<[=!]",
    "randomUUID(), never on plain HTTP": r"\.randomUUID\(",
}


@pytest.fixture(scope="module")
def sources():
    patterns = ["*/static/css/*.css", "*/static/js/*.js", "*/templates/**/*.html"]
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert {path.suffix for path in paths} == {".css", ".js", ".html"}
    return {path.relative_to(ROOT): " ".join(path.read_text().split()) for path in paths}


@pytest.mark.parametrize("feature", TOO_NEW)
def test_nothing_needs_more_than_ios_15_4(sources, feature):
    assert [str(path) for path, text in sources.items() if re.search(TOO_NEW[feature], text)] == []
