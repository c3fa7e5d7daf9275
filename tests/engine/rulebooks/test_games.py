"""The shipped games, on either side of each of their boundaries."""

from importlib.resources import files
from itertools import product

import pytest

from engine.dice import numbers_on
from engine.rulebooks import games

ADVANTAGE, DISADVANTAGE = {"edge": 1}, {"edge": -1}


def against(difficulty):
    return {"difficulty": difficulty}


# For each test: the rating, the choices, the dice as they are typed, and the outcome.
ALONE = {
    ("d20", "check"): [
        (5, against(15), [10], "success"),
        (5, against(15), [9], "failure"),
        (0, against(21), [20], "failure"),
        (9, against(10), [1], "success"),
        (-3, against(1), [3], "failure"),
        (0, against(15) | ADVANTAGE, [3, 15], "success"),
        (0, against(15) | DISADVANTAGE, [20, 14], "failure"),
    ],
    ("d20", "attack"): [
        (-5, against(40), [20], "critical"),
        (0, against(19), [19], "success"),
        (0, against(19), [18], "failure"),
        (30, against(1), [1], "fumble"),
        (30, against(1), [2], "success"),
        (0, ADVANTAGE, [1, 20], "critical"),
        (0, DISADVANTAGE, [1, 20], "fumble"),
        (0, DISADVANTAGE, [20, 19], "success"),
    ],
    ("2d6", "move"): [
        (1, {}, [4, 5], "success"),
        (0, {}, [4, 5], "partial"),
        (-1, {}, [4, 4], "partial"),
        (2, {}, [1, 3], "miss"),
    ],
    ("highest-d6", "action"): [
        (2, {}, [6, 6], "critical"),
        (4, {}, [6, 1, 6, 6], "critical"),
        (3, {}, [5, 6, 5], "success"),
        (1, {}, [5], "partial"),
        (2, {}, [4, 1], "partial"),
        (3, {}, [3, 3, 3], "failure"),
        (0, {}, [6, 6], "success"),
        (0, {}, [6, 4], "partial"),
        (-2, {}, [3, 6], "failure"),
    ],
    ("percentile", "test"): [
        (0, {}, [1], "critical"),
        (59, {}, [2], "great_success"),
        (59, {}, [11], "great_success"),
        (59, {}, [12], "good_success"),
        (59, {}, [29], "good_success"),
        (59, {}, [30], "success"),
        (59, {}, [59], "success"),
        (59, {}, [60], "failure"),
        (-10, {}, [2], "failure"),
        (49, {}, [95], "failure"),
        (49, {}, [96], "fumble"),
        (50, {}, [99], "failure"),
        (120, {}, [99], "success"),
        (500, {}, [100], "fumble"),
        (50, ADVANTAGE, [74, 3], "success"),  # 74 or 34
        (50, DISADVANTAGE, [34, 7], "failure"),
        (50, ADVANTAGE, [71, 10], "critical"),  # 71 or 01
        (50, ADVANTAGE, [70, 10], "failure"),  # 70 or 100
        (50, DISADVANTAGE, [20, 10], "fumble"),
        (50, ADVANTAGE, [100, 1], "great_success"),  # 100 or 10
    ],
    ("fudge", "test"): [
        (3, against(2), [1, 1, 0, 0], "great_success"),
        (3, against(2), [1, 1, -1, 0], "success"),
        (3, against(2), [0, 0, 0, 0], "success"),
        (3, against(2), [-1, 1, -1, 0], "tie"),
        (3, against(2), [-1, 0, -1, 0], "failure"),
        (-1, against(-4), [0, 0, 0, 0], "great_success"),
    ],
    ("sixes", "test"): [
        (3, {}, [6, 2, 6], "great_success"),
        (3, {}, [5, 5, 6], "success"),
        (3, against(2), [5, 5, 6], "failure"),
        (0, {}, [], "failure"),
        (-4, {}, [], "failure"),
    ],
    ("challenge", "move"): [
        (2, {}, [4, 5, 1], "success"),
        (2, {}, [4, 5, 6], "partial"),
        (2, {}, [4, 9, 5], "partial"),
        (2, {}, [4, 6, 6], "miss"),
        (9, {}, [6, 9, 9], "success"),
        (9, {}, [6, 10, 9], "partial"),
        (9, {}, [6, 10, 10], "miss"),
        (-3, {}, [2, 1, 1], "miss"),
    ],
    ("steps", "test"): [
        (10, {}, [8, 2], "great_success"),
        (10, {}, [7, 2], "success"),
        (10, {}, [1, 4], "success"),
        (10, {}, [3, 3], "failure"),
        (10, {}, [1, 2], "failure"),
        (10, against(1), [1, 1], "fumble"),
        (4, against(5), [4, 4, 1, 1], "great_success"),  # 9 and 1
        (4, against(8), [2, 6, 1], "failure"),  # 2 and 7
        (3, against(5), [4, 1, 2], "success"),  # Still a d4.
        (13, against(14), [12, 2, 5], "success"),  # Still a d12.
    ],
}

# Each side's rating and dice, and then the first side's outcome and margin.
OPPOSED = {
    ("d20", "check"): [
        ((2, [10]), (0, [11]), "success", 1),
        ((2, [10]), (0, [12]), "tie", 0),
        ((0, [20]), (20, [1]), "failure", -1),
    ],
    ("2d6", "move"): [
        ((1, [1, 2]), (0, [2, 1]), "success", 1),
        ((1, [5, 5]), (0, [5, 6]), "partial", 0),
        ((1, [5, 5]), (0, [6, 6]), "miss", -1),
    ],
    ("highest-d6", "action"): [
        ((1, [3]), (0, [6, 2]), "success", 1),
        ((1, [4]), (2, [4, 4]), "partial", 0),
        ((2, [5, 5]), (1, [6]), "failure", -1),
    ],
    ("percentile", "test"): [
        ((5, [1]), (90, [2]), "success", 1),
        ((40, [8]), (90, [19]), "success", 1),
        ((40, [20]), (90, [46]), "success", 1),
        ((40, [40]), (90, [91]), "success", 1),
        ((60, [60]), (59, [30]), "success", 0),
        ((60, [31]), (60, [60]), "tie", 0),
        ((60, [61]), (30, [97]), "tie", 0),
        ((59, [30]), (60, [60]), "failure", 0),
        ((120, [100]), (10, [10]), "failure", -1),
    ],
    ("fudge", "test"): [
        ((2, [1, 0, 0, 0]), (0, [0, 0, 0, 0]), "great_success", 3),
        ((2, [0, 0, 0, 0]), (0, [0, 0, 0, 0]), "success", 2),
        ((2, [0, 0, 0, 0]), (0, [1, 0, 0, 0]), "success", 1),
        ((2, [0, 0, 0, 0]), (0, [1, 1, 0, 0]), "tie", 0),
        ((2, [0, 0, 0, -1]), (0, [1, 1, 0, 0]), "failure", -1),
    ],
    ("sixes", "test"): [
        ((1, [6]), (3, [5, 5, 5]), "success", 1),
        ((0, []), (1, [5]), "tie", 0),
        ((2, [6, 1]), (2, [6, 6]), "failure", -1),
    ],
    ("steps", "test"): [
        ((8, [7, 1]), (4, [3, 2]), "great_success", 4),
        ((8, [6, 1]), (4, [3, 2]), "success", 3),
        ((8, [4, 1]), (4, [3, 2]), "success", 1),
        ((8, [5, 1]), (4, [4, 1, 2]), "tie", 0),
        ((8, [2, 1]), (4, [3, 2]), "failure", -1),
        ((8, [1, 1]), (4, [1, 1]), "fumble", 0),
    ],
}

EVERY_TEST = [(game, key) for game in games.GAMES for key in games.book(game).tests]
# test_house_rules.py holds the other two equal to the built-in systems.
OWN_TESTS = [(game, key) for game, key in EVERY_TEST if not game.endswith("-house")]


@pytest.mark.parametrize(("game", "key"), OWN_TESTS)
def test_every_outcome_and_boundary(game, key):
    test, cases = games.book(game).tests[key], ALONE[game, key]
    for rating, choices, dice, outcome in cases:
        side = test.resolve({"rating": rating, **choices}, dice)
        assert test.judge(side).outcome == outcome, (rating, choices, dice)
    assert set(test.outcomes()) == {case[3] for case in cases}


@pytest.mark.parametrize(("game", "key"), OWN_TESTS)
def test_every_outcome_of_a_contest(game, key):
    test, cases = games.book(game).tests[key], OPPOSED.get((game, key), [])
    assert bool(test.opposed) == bool(cases)
    for *sides, outcome, margin in cases:
        judgement = test.judge(*(test.resolve({"rating": rating}, dice) for rating, dice in sides))
        assert (judgement.outcome, judgement.margin) == (outcome, margin), sides
    assert not cases or set(test.outcomes(opposed=True)) == {case[2] for case in cases}


def test_an_edge_in_percentile_is_a_second_tens_die_with_the_same_units():
    test = games.book("percentile").tests["test"]
    for tens, units, extra in product(range(10), repeat=3):
        results = [10 * each + units or 100 for each in (tens, extra)]
        for edge, keep in ((1, min), (-1, max)):
            side = test.resolve({"edge": edge}, [results[0], extra or 10])
            assert side.values["result"] == keep(results)


@pytest.mark.parametrize(("game", "key"), EVERY_TEST)
def test_a_side_without_a_sheet_rolls_at_any_usual_rating(game, key):
    test = games.book(game).tests[key]
    for rating in (-200, -1, 0, 1, 3, 13, 100):
        side = test.throw({"rating": rating, "modifier": rating}, lambda f: numbers_on(f)[1])
        assert test.judge(side).outcome in test.outcomes()
    assert "rating" in test.reads()


@pytest.mark.parametrize("game", games.GAMES)
def test_a_game_is_ready_to_play(game):
    book = games.book(game)
    assert book.summary
    assert book.counters == ("Health",)
    assert all(each.start for each in book.lists.values())
    assert {key for test in book.tests.values() for key in test.picks} in (set(), set(book.lists))
    given = {result.outcome for test in book.tests.values() for result in test.results}
    given |= {key for test in book.tests.values() if test.opposed for key in test.outcomes(True)}
    assert given == set(book.outcomes)


def test_every_file_is_a_game_and_nothing_else_is():
    names = [each.name for each in files(games).iterdir() if each.name.endswith(".toml")]
    assert sorted(names) == sorted(f"{game}.toml" for game in games.GAMES)
    with pytest.raises(KeyError):
        games.text("../../../pyproject")


def test_the_choices_that_the_api_names():
    d20, percentile = games.book("d20").tests, games.book("percentile").tests
    for test in (*d20.values(), *percentile.values()):
        edge = test.choices["edge"]
        assert (edge.per_side, edge.default_option) == (True, "None")
        assert edge.options == {"None": 0, "Advantage": 1, "Disadvantage": -1}
    assert [test.choices["difficulty"].numbers for test in d20.values()] == [range(1, 41)] * 2
    assert not games.book("dice").tests
