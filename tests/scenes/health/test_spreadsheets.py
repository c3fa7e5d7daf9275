import pytest

from tests.scenes.health.support import count_health, down, give, stored
from tests.spreadsheets.support import confirm, download, preview
from tests.support.html import text


@pytest.fixture
def game(d100):
    return count_health(d100)


@pytest.mark.parametrize("title", ["Health maximum", "MAX HEALTH", "Health (max)"])
def test_a_column_gives_the_maximum(game, title):
    rows = f"Name,Health,{title}\nAsh,7,12\nBirch,,15\nCole,0,9\nDale,5,"
    confirm(game.gm, preview(game, game.gm, rows))
    added = game.campaign.characters.filter(name__lt="E").order_by("name")
    found = [(each.counters["health"], each.maximums.get("health"), down(each)) for each in added]
    assert found == [(7, 12, False), (15, 15, False), (0, 9, True), (5, None, False)]


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_a_download_comes_back_as_it_was(game, extension):
    give(game, game.vex, 7, 12)
    content = download(game, game.gm, extension)
    give(game, game.vex, 20, 20)
    confirm(game.gm, preview(game, game.gm, content))
    assert (stored(game.vex).counters, stored(game.vex).maximums) == ({"health": 7}, {"health": 12})
    assert not down(game.zoe)


def test_a_download_has_the_column_only_if_the_reader_sees_a_maximum(game):
    without = download(game, game.player, "csv")
    give(game, game.guard, most=12)
    assert download(game, game.player, "csv") == without
    assert b"maximum" not in without
    assert b"Health maximum" in download(game, game.gm, "csv")


def test_a_maximum_typed_beside_a_downloads_zero_fills_it_as_the_preview_says(game):
    previewed = preview(game, game.gm, "Name,Health,Health maximum\nVex,0,12")
    confirm(game.gm, previewed)
    assert text(previewed, "tbody").count("12") == 2
    assert stored(game.vex).counters == {"health": 12}


def test_a_value_above_its_maximum_is_refused_by_its_cell(game):
    refused = preview(game, game.gm, "Name,Health,Health maximum\nAsh,13,12")
    assert "Row 2, column Health: Health cannot be above its maximum of 12." in text(refused)
