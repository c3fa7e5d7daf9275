import pytest

from engine.language import DiceError
from engine.rulebooks import Judgement, read
from tests.engine.rulebooks.examples import LANTERN_STREET, book_with

ACTION = read(LANTERN_STREET).tests["action"]
ALWAYS = 'results = [{ outcome = "yes" }]'


def one_test(body):
    return read(book_with(body)).tests["test"]


def amount_of(formula, dice=(2, 5, 5, 6), **inputs):
    test = one_test(f'dice = {{ g = "({len(dice)})d6" }}\namount = "{formula}"\n{ALWAYS}')
    return test.judge(test.resolve(inputs, dice)).amount


@pytest.mark.parametrize(
    ("inputs", "dice", "judgement"),
    [
        ({"rating": 2}, [3, 7], Judgement("clean", amount=0)),
        ({"rating": 2}, [6, 5], Judgement("messy", amount=0)),
        ({"rating": 2}, [4, 1], Judgement("caught", amount=0)),
        ({"rating": 2, "help": 1, "difficulty": 7}, [8, 1, 8], Judgement("messy", amount=2)),
        ({"rating": -3}, [8], Judgement("clean", amount=1)),
    ],
)
def test_the_first_result_that_holds_is_the_outcome(inputs, dice, judgement):
    assert ACTION.judge(ACTION.resolve(inputs, dice)) == judgement


def test_a_contest_is_judged_for_its_first_side():
    high, low = ACTION.resolve({"rating": 2}, [2, 8]), ACTION.resolve({"help": 1}, [5])
    assert ACTION.judge(high, low) == Judgement("clean", amount=1, margin=3)
    assert ACTION.judge(low, high) == Judgement("caught", amount=0, margin=-3)
    assert ACTION.judge(low, low) == Judgement("messy", amount=0, margin=0)


def test_a_contest_reads_any_name_of_the_other_side_and_may_have_its_own_amount():
    test = one_test(f"""dice = {{ g = "2d6" }}\namount = 1\n{ALWAYS}
        [tests.opposed]
        amount = "100 * other.stat + 10 * highest(other.g) + other.modifier"\n{ALWAYS}""")
    first, second = test.resolve({}, [6, 6]), test.resolve({"stat": 3, "modifier": 1}, [2, 1])
    assert (test.judge(first).amount, test.judge(first, second)) == (1, Judgement("yes", 321))


def test_a_test_without_opposed_refuses_a_second_side():
    test = one_test(f'dice = {{ g = "1d6" }}\n{ALWAYS}')
    side = test.resolve({}, [1])
    with pytest.raises(DiceError, match="Test cannot be opposed"):
        test.judge(side, side)


@pytest.mark.parametrize(
    ("formula", "amount"),
    [
        ("g", 18),
        ("highest(g) * 100 + lowest(g) * 10 + size(g)", 624),
        ("count(g >= 5) * 100 + count(g != 5) * 10 + count(g < 2)", 320),
        ("matching(g)", 2),
        ("if(g >= 18 and not g > 18, 1, 0)", 1),
        ("mod(g, 5) + abs(-10) + min(g, 100) + max(1, 2)", 33),
        ("-7 / 2", -4),
        ("if((g - 1) > 3 and count(g>=5)>0 and 2*(skill)==4, 1, 0)", 1),
        ("rating * 100 + skill * 10 + modifier + stat", 321),
        ("if(stat == 0, 0, g / stat)", 0),
    ],
)
def test_what_a_formula_can_say(formula, amount):
    assert amount_of(formula, rating=3, skill=2, modifier=1) == amount


def test_no_dice_are_zero_in_every_way():
    assert amount_of("g + highest(g) + lowest(g) + size(g) + matching(g)", dice=()) == 0


def test_dice_are_one_flat_list_in_the_order_of_dice():
    test = one_test(f'dice = {{ wild = "2d6!", extra = "1d4" }}\n{ALWAYS}')
    asked, scripted = [], iter([6, 3, 4, 2])
    side = test.throw({}, lambda faces: asked.append(faces) or next(scripted))
    assert (asked, side.dice) == ([6, 6, 6, 4], (6, 3, 4, 2))
    assert side.groups == {"wild": (6, 3, 4), "extra": (2,)}
    assert [die.label for die in side.thrown] == ["wild", "wild", "wild", "extra"]
    assert test.resolve({}, side.dice) == side
    assert [test.next_faces({}, side.dice[:n]) for n in range(5)] == [(6,), (6,), (6,), (4,), ()]


def test_a_value_may_be_a_condition_or_dice_and_dice_may_use_one_that_needs_no_throw():
    test = one_test("""dice = { d6 = "(many)d6", d8 = "1d8" }
        results = [{ outcome = "yes", when = "pair" }, { outcome = "no" }]
        [tests.values]
        both = "d6 + d8"
        many = "rating / 2"
        pair = "matching(both) >= 2"
        """)
    side = test.resolve({"rating": 5}, [1, 4, 4])
    assert side.values == {"both": 9, "many": 2, "pair": True}
    assert (test.judge(side).outcome, test.shaping) == ("yes", {"rating"})


def test_a_test_says_what_it_reads_and_shows():
    test = one_test("""dice = { g = "(stat)d6" }
        values = { total = "g + skill", over = "total - target", tiebreak = "modifier" }
        results = [{ outcome = "no", when = "total < 3" }, { outcome = "yes" }]
        choices = [{ key = "target", label = "Target", range = [1, 9] }]
        opposed = { margin = "total - other.tiebreak", results = [{ outcome = "no" }] }
        """)
    assert (test.shaping, test.reads()) == ({"stat"}, {"stat", "skill", "target"})
    assert test.reads(opposed=True) == {"stat", "skill", "modifier"}
    assert test.shown_values() == ("total", "over")
    assert test.shown_values(opposed=True) == ("total", "tiebreak")
    assert (test.outcomes(), test.outcomes(opposed=True)) == (("yes", "no"), ("no",))


def test_usual_inputs_take_each_pick_at_its_default():
    book = read(book_with(f'picks = ["stat", "stat"]\ndice = {{ g = "1d6" }}\n{ALWAYS}'))
    usual = book.usual_inputs(book.tests["test"])
    assert usual == {"rating": 6, "modifier": 0, "skill": 0, "stat": 6}


@pytest.mark.parametrize(
    ("dice", "amount", "rating", "problem"),
    [
        ('a = "1d6"', "a / rating", 0, "divide by zero"),
        ('a = "1d6"', "mod(a, rating)", 0, "divide by zero"),
        ('a = "1d6"', "rating * rating * rating", 2000, "limited to 999,999,999"),
        ('a = "(rating)d6"', "a", 101, "101 dice"),
        ('a = "(rating)d6", b = "(rating)d6"', "a", 51, "102 dice"),
        ('a = "(rating)d6"', "a", -1, "-1 dice"),
        ('a = "1d(rating)"', "a", 0, "faces"),
        ('a = "1d(rating)!"', "a", 1, "never stop"),
        ('a = "(rating)d2!"', "a", 100, "500 dice"),
    ],
)
def test_numbers_that_make_a_roll_impossible(dice, amount, rating, problem):
    test = one_test(f'dice = {{ {dice} }}\namount = "{amount}"\n{ALWAYS}')
    with pytest.raises(DiceError, match=problem.replace("-", "[-−]")):
        test.judge(test.throw({"rating": rating}, lambda faces: faces))


@pytest.mark.parametrize(
    ("dice", "problem"),
    [([3], "the next is a d8"), ([3, 4, 5], "2 dice, not 3"), ([3, 9], "1 to 8, not 9")],
)
def test_dice_that_do_not_fit(dice, problem):
    with pytest.raises(DiceError, match=problem):
        ACTION.resolve({"rating": 2}, dice)
