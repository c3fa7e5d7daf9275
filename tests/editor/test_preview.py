"""The chart and the trial roll beside the editor."""

from unittest import mock

import pytest

from campaigns.rulebooks import charts
from campaigns.rulebooks.charts import charts_of, ratings_of
from engine.rulebooks import games, read
from tests.editor.support import CLEAN, LANTERN_STREET, Tab, changed, fresh
from tests.support.cast import make_cast
from tests.support.html import soup, text


def row(page, rating):
    rows = (each.get_text(" ").split() for each in soup(page).select("tbody tr"))
    return next(cells[1:] for cells in rows if cells[0] == str(rating))


def test_the_chart_follows_an_edit_with_script_and_without_and_nothing_is_stored(lantern):
    tab = Tab(lantern)
    assert row(tab.response, 1) == ["25%", "25%", "50%"]
    tab[CLEAN] = "3"
    for page in tab.preview(), tab.press("Preview"):
        assert row(page, 1) == ["12.5%", "37.5%", "50%"]
        assert "Clean at 1: 12.5%" in text(page, "svg.by-rating title")
        assert not soup(page).select("[style]")
    assert tab[CLEAN] == "3"
    assert (fresh(lantern).rulebook.number, lantern.campaign.rolls.count()) == (1, 0)


def test_the_trial_keeps_its_dice_through_an_edit_until_it_is_rolled_again(lantern):
    tab = Tab(lantern, "rulebook_text")
    tab["trial-rating"], tab["trial-seed"] = "9", "1"
    card = text(tab.preview(), ".card")
    assert "Clean" in card
    tab["text"] = changed(tab["text"], '"Clean"', '"Neat"')
    assert text(tab.preview(), ".card") == card.replace("Clean", "Neat")
    with mock.patch("secrets.randbelow", return_value=2):
        assert text(tab.preview(preview="again"), ".card") != card.replace("Clean", "Neat")


def test_the_test_that_is_being_edited_comes_first(db):
    tab = Tab(make_cast("d20"))
    assert text(tab.response, ".trial > h3") == "Check Attack"
    tab["tests.attack.choices.difficulty.default"] = "15"
    assert text(tab.preview(), ".trial > h3") == "Attack Check"


def test_mistakes_take_the_place_of_the_chart(lantern):
    form, source = Tab(lantern), Tab(lantern, "rulebook_text")
    form["lists.skill.default"] = "9"
    assert "Starts at: The default, 9, is outside" in text(form.preview(), ".problems")
    source["text"] = "format = 1\nname = Ash"
    assert text(source.preview(), ".problems").startswith("Line 2: ")


def test_a_slip_in_the_trial_stops_no_save(lantern):
    tab = Tab(lantern)
    tab["trial-rating"], tab[CLEAN] = "many", "3"
    assert "not a whole number" in text(tab.preview(), ".errorlist")
    tab.press("Save")
    assert fresh(lantern).rulebook.number == 2


def test_an_impossible_rating_has_no_odds_and_the_trial_says_why(lantern):
    tab = Tab(lantern, "rulebook_text")
    tab["text"], tab["trial-rating"] = changed(tab["text"], "(pool)", "(pool) / rating"), "0"
    page = tab.preview()
    assert (row(page, 0), row(page, 1)) == (["No", "odds"], ["25%", "25%", "50%"])
    assert "zero" in text(page, ".trial .notice")


@pytest.mark.parametrize("game", games.GAMES)
def test_every_shipped_game_has_its_whole_chart(game):
    book = games.book(game)
    for chart in charts_of(book, book.tests.values()):
        assert {sum(block.chance for block in each.blocks) for each in chart.columns} == {1}


def test_ratings_come_in_round_steps():
    def ratings(game):
        book = games.book(game)
        return ratings_of(book, next(iter(book.tests.values())))

    assert [*map(ratings, ["d20", "percentile", "steps"])] == [
        range(-10, 31, 5),
        range(0, 101, 10),
        range(4, 13),
    ]


def test_the_work_for_all_charts_together_is_bounded():
    head, test = LANTERN_STREET.partition("[points]")[0].split("[[tests]]")
    tests = (changed(test, '"action"', f'"t{n}"', '"Action"', f'"T{n}"') for n in range(30))
    book = read("[[tests]]".join([head, *tests]))
    with mock.patch.object(charts, "cost_of", return_value=1.0) as cost:
        drawn = charts_of(book, book.tests.values())
    assert cost.call_count == charts.ALLOWANCE
    assert [len(chart.columns) for chart in drawn] == [5] * 30
