"""How a shipped game's rolls and requests read at the table."""

import pytest

from campaigns.systems.rulebook import physical
from engine.rulebooks import games, read
from tests.rulebook_rolls.support import asked, refusal, rolled, who
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text
from tests.table.support import LANTERN_STREET, cast_in, edit_rules, tab


def table(cast):
    return client_of(cast.player).get(cast.url("table"))


@pytest.mark.parametrize(
    ("game", "rating", "dice", "edge", "working"),
    [
        ("percentile", 55, [94], {}, "rolled 94"),
        (
            "percentile",
            55,
            [94, 3],
            {"edge": "Advantage"},
            "Edge: Advantage · roll 94 · tens 3 · result 34",
        ),
        ("d20", 2, [15], {}, "rolled 15 · total 17"),
        ("highest-d6", 1, [4], {}, "rolled 4"),
        ("highest-d6", 2, [4, 2], {}, "rolled 4, 2 · best 4"),
        ("sixes", 2, [6, 2], {}, "rolled 6, 2 · sixes: 1"),
    ],
)
def test_the_working_says_each_thing_once(db, game, rating, dice, edge, working):
    roll = rolled(cast_in(game).gm, who("Ann", rating, dice=dice, **edge))
    assert roll["sides"][0]["working"] == f"Rope {rating} · {working}"


def test_a_card_names_its_test_once(d20):
    rolled(d20.player, who(d20.vex))
    rolled(d20.player, who(d20.vex, skill="stealth"))
    lines = [each.text.strip() for each in soup(table(d20)).select(".card .context")]
    assert lines == ["Check · Difficulty 10", "Difficulty 10"]


def test_a_card_shows_a_tests_amount_only_if_there_is_some(db):
    cast = cast_in("fudge")
    for dice in [0, 0, 0, 0], [1, 1, 1, 0]:
        rolled(cast.player, who(cast.vex, dice=dice))
    assert [each.text for each in soup(table(cast)).select(".result > b")] == ["Amount 2"]


def test_a_prompt_says_where_the_edge_is(d20):
    asked(d20.gm, who(d20.vex, skill="stealth"))
    assert text(table(d20), ".prompt summary") == "Edge, modifiers and physical dice"


def test_a_request_for_an_option_that_is_gone_blames_the_rules(d20):
    answer = asked(d20.gm, who(d20.vex, edge="Advantage"))
    edit_rules(d20, ("Advantage = 1", "Boon = 1"))
    assert refusal(d20.player, answer, {})[1].startswith("The rules have changed since")


def test_a_pools_extra_dice_are_asked_for_after_all_of_its_own():
    pool = read(LANTERN_STREET.replace(")d8", ")d8!")).tests["action"]
    assert physical.hint(pool, {"rating": 3}) == "3d8, then any extra dice"
    assert physical.hint(games.book("steps").tests["test"], {"rating": 8}) == (
        "d8, then d6, with any extra dice after their own group"
    )


def test_a_mistake_in_place_of_the_odds_names_its_choice(d20):
    form = tab(d20, d20.player)
    typed = form.data | {"test": "stealth", "pick.difficulty": "99"}
    shown = form.client.get(d20.url("table_odds", "roll"), typed)
    assert text(shown, "p") == "Difficulty: Must be a whole number from 1 to 40."


def test_statistics_do_not_name_a_games_only_test(db):
    cast = cast_in("sixes")
    rolled(cast.player, who(cast.vex, 2))
    page = client_of(cast.player).get(cast.url("statistics"))
    assert soup(page).select_one(".charts h2").text == "How the tests fell"


def test_a_tab_that_an_edit_has_taken_away_says_so_and_keeps_its_secrecy(db):
    cast = cast_in("lantern")
    form = tab(cast, cast.player, "opposed")
    contest = LANTERN_STREET[LANTERN_STREET.index("[tests.opposed]") :].partition("[points]")[0]
    edit_rules(cast, (contest, ""))
    shown = form.client.get(cast.url("table_odds", "opposed"), form.data)
    assert text(shown, "p") == "The rules have changed."

    address = f"{cast.url('table')}?panel=roll&audience=private"
    page = form.post({"intent": "ask", "audience": "private"}, follow=True)
    assert page.redirect_chain == [(address, 302)]
    assert "This game has no test for the Opposed tab." in text(page, "body")
    refreshed = form.post({"intent": "refresh", "audience": "private"}, headers=HTMX)
    assert refreshed["HX-Redirect"] == address
