import pytest

from engine.language import (
    DiceError,
    Kind,
    NotationError,
    PlacedError,
    Replay,
    Thrower,
    evaluate,
    is_name,
    kind_of,
    names_in,
    parse_dice,
    parse_formula,
    rewritten,
)
from engine.language.tree import COMPARISONS, Name, Number

NAMES = {
    "pool": (2, 6, 6, 3),
    "none": (),
    "rating": 3,
    "other.rating": 5,
    "d20": (20,),
    "hit": True,
}
KINDS = {
    name: {tuple: Kind.DICE, int: Kind.NUMBER, bool: Kind.CONDITION}[type(value)]
    for name, value in NAMES.items()
}


@pytest.mark.parametrize(
    ("text", "value", "kind"),
    [
        ("pool + rating", 20, Kind.NUMBER),
        ("pool + d20", (2, 6, 6, 3, 20), Kind.DICE),
        ("{pool, d20}kl1", (17,), Kind.DICE),
        ("highest(pool) * 10 + lowest(pool)", 62, Kind.NUMBER),
        ("size(pool) * 10 + matching(pool)", 42, Kind.NUMBER),
        ("highest(none) + lowest(none) + size(none) + matching(none) + none", 0, Kind.NUMBER),
        ("count(pool >= rating)", 3, Kind.NUMBER),
        ("count(pool != 6) + count(3 < pool)", 4, Kind.NUMBER),
        ("mod(-7, rating) + abs(-2) + min(rating, 1) + MAX(1, 2, 3)", 8, Kind.NUMBER),
        ("-7 / 2", -4, Kind.NUMBER),
        ("rating - other.rating", -2, Kind.NUMBER),
        ("pool == 17", True, Kind.CONDITION),
        ("d20 >= 20 and rating > 3", False, Kind.CONDITION),
        ("hit or rating < 0 and not hit", True, Kind.CONDITION),
        ("not rating = 3", False, Kind.CONDITION),
        ("hit or 1 / 0 > 1", True, Kind.CONDITION),
        ("if(hit, 1, 1 / 0)", 1, Kind.NUMBER),
        ("if(not hit, d20, pool)", (2, 6, 6, 3), Kind.DICE),
    ],
)
def test_a_formula(text, value, kind):
    node = parse_formula(text)
    assert (evaluate(node, NAMES), kind_of(node, KINDS)) == (value, kind)


@pytest.mark.parametrize("comparison", COMPARISONS)
@pytest.mark.parametrize("four", ["(rating + 1)", "2 * (rating - 1)", "size(pool)", "{4, 1}kh1"])
def test_any_comparison_follows_any_number(four, comparison):
    for right in (3, 4, 5):
        node = parse_formula(f"{four} {comparison} {right}")
        assert evaluate(node, NAMES) is COMPARISONS[comparison](4, right)


@pytest.mark.parametrize(
    ("text", "dice", "value"),
    [
        ("(max(1, rating - 1))d8", [8, 1], (8, 1)),
        ("(rating - 3)d6", [], ()),
        ("if(rating > 0, 2d20kh1, 1d20)", [4, 9], (9,)),
        ("{1d(rating)!, 1d6!}", [3, 1, 5], (4, 5)),
        ("(rating)d10kh(other.rating)", [1, 2, 3], (1, 2, 3)),
        ("if((rating + 1) > 3, 1d4, 1d6)", [4], (4,)),
        ("(rating)d6>=5", [5, 6, 1], 2),
    ],
)
def test_a_rulebooks_dice(text, dice, value):
    replay = Replay(dice)
    assert Thrower(replay, NAMES).value(parse_dice(text)) == value
    replay.finish()


@pytest.mark.parametrize(
    ("text", "position", "problem"),
    [
        ("1 + ratng", 4, "“ratng” is not a name that is known here; the nearest is “rating”"),
        ("highest(rating)", 8, "expected dice, but “rating” is a number"),
        ("count(pool + 1 > 3)", 6, "expected dice, but this is a number"),
        ("hit + 1", 0, "expected a number, but “hit” is a condition"),
        ("hit and pool", 8, "expected a condition"),
        ("if(rating, 1, 2)", 3, "expected a condition"),
        ("if(hit, hit, 2)", 13, "expected a condition"),
        ("if(hit, 1)", 0, "is used as in if("),
        ("count(pool)", 0, "is used as in count("),
        ("1 < rating < 5", 11, "two things at a time"),
        ("2d6", 1, "dice are thrown under"),
        ("hit and", 7, "expected a number or a name"),
        ("1" + "+1" * 500, 1000, "1,000 characters"),
        ("1" + "*1" * 100, 0, "100 steps"),
        ("(" * 11 + "1" + ")" * 11, 10, "10 deep"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_mistake_has_its_place(text, position, problem):
    with pytest.raises(PlacedError) as mistake:
        kind_of(parse_formula(text), KINDS)
    assert problem in mistake.value.problem
    assert mistake.value.position == position


def test_dice_that_never_stop_are_a_mistake_in_the_text():
    with pytest.raises(NotationError, match="never stop"):
        parse_dice("(rating)d6rr<=6")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("1 / (rating - 3)", "divide by zero"),
        ("mod(1, none)", "divide by zero"),
        ("(0 - rating)d6", "roll -3 dice"),
        ("(rating * 34)d6", "roll 102 dice"),
        ("1d(0 - rating)", "1 to 1,000 faces"),
        ("1d(rating - 2)!", "never stop"),
        ("1000000 * 1000 * rating", "999,999,999"),
    ],
)
def test_what_its_numbers_make_impossible(text, problem):
    with pytest.raises(DiceError, match=problem):
        Thrower(Replay([]), NAMES).value(parse_dice(text))


def test_the_dice_of_one_roll_count_together():
    thrower = Thrower(lambda faces: 1, {})
    thrower.value(parse_dice("60d6"))
    with pytest.raises(DiceError, match="roll 101 dice"):
        thrower.value(parse_dice("41d6"))


def test_a_group_cannot_be_doubled_without_end():
    with pytest.raises(DiceError, match="limited to 500 dice"):
        evaluate(parse_formula("pool + pool"), {"pool": (1,) * 251})


def test_a_tree_can_be_searched_and_rewritten():
    node = parse_dice("(b)d(a)kh(b + other.c)")
    assert names_in(node) == ("b", "a", "other.c")
    filled = rewritten(node, lambda each: Number(2) if isinstance(each, Name) else None)
    assert filled == parse_dice("2d2kh(2 + 2)")


def test_which_keys_a_formula_can_name():
    keys = ["rating", "order", "сила", "d20", "df", "and", "2nd", "a-b", "a.b", ""]
    assert [key for key in keys if is_name(key)] == keys[:5]
    assert [key for key in keys if is_name(key, among_dice=True)] == keys[:3]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("sum(pool)", "leave “sum” out"),
        ("max(pool)", "highest(pool)"),
        ("a > 1 && b > 1", "the words “and” and “or”"),
        ("@rating + 1", "without @"),
        ("total => 10", "“total >= 10”"),
        ("total =< 10", "“total <= 10”"),
    ],
)
def test_the_habits_of_other_languages_are_met_with_this_one(text, advice):
    with pytest.raises(NotationError) as refusal:
        parse_formula(text)
    assert advice in refusal.value.problem


def test_a_rulebook_is_offered_no_target():
    with pytest.raises(NotationError, match="would match none") as refusal:
        parse_dice("(rating)d6cs>=7")
    assert not refusal.value.offers


def test_fate_dice_may_be_spaced_as_others_are():
    assert parse_dice("4 d F + 1") == parse_dice("4dF+1")
