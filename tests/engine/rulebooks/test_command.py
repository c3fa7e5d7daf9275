import pytest
from click.testing import CliRunner

from engine.rulebooks import games
from rollbook.cli import main
from tests.engine.rulebooks.examples import LANTERN_STREET, book_with, edited


def check(data):
    result = CliRunner().invoke(main, ["check-rulebook", "-"], input=data, catch_exceptions=False)
    return result.exit_code, result.output


@pytest.mark.parametrize("game", games.GAMES)
def test_each_shipped_test_has_chances(game):
    status, output = check(games.text(game).encode("utf-16"))
    assert (status, "No odds" in output) == (0, False)
    for test in games.book(game).tests.values():
        assert f"\n{test.label}: rating " in output


def test_every_mistake_is_printed():
    status, output = check(edited("default = 0", "default = 9", edited('bad"', 'dire"')))
    assert (status, [line[:7] for line in output.splitlines()]) == (1, ["Line 9:", "Line 28"])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\x89PNG\r\n", "not plain text"),
        (LANTERN_STREET.encode() * 300, "at most 64 KB"),
        (b"", "needs “format”"),
    ],
    ids=["a picture", "too large", "empty"],
)
def test_a_file_that_is_no_rulebook(data, words):
    status, output = check(data)
    assert (status, words in output) == (1, True)


def test_a_chance_is_rounded_to_nothing_only_if_there_is_none():
    results = 'results = [{ outcome = "no", when = "g == LOW" }, { outcome = "yes" }]'
    text = book_with(f'dice = {{ g = "20d6" }}\n{results}')
    assert check(text.replace("LOW", "20"))[1].endswith("  Yes  >99.9%\n  No    <0.1%\n")
    assert check(text.replace("LOW", "19"))[1].endswith("  Yes    100%  1\n  No       0%  0\n")


def test_a_test_that_cannot_be_rolled_at_its_defaults_has_no_odds():
    status, output = check(edited("max(1, rating + help)", "rating - 1"))
    assert (status, "No odds" in output) == (0, True)
