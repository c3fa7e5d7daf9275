import pytest

from engine.notation import DiceError, NotationError, parse, read_dice


def refusal_of(text):
    with pytest.raises(NotationError) as refusal:
        parse(text)
    return refusal.value


@pytest.mark.parametrize(
    ("text", "offers"),
    [
        ("2d6r1+3", ["2d6ro1+3", "2d6rr1+3"]),
        ("2d6 R<=2", ["2d6 ro<=2", "2d6 rr<=2"]),
        ("8d10>5", ["8d10>=5", "8d10>=6"]),
        ("3d6!>4", ["3d6!>=4", "3d6!>=5"]),
        ("2d6ro<3", ["2d6ro<=3", "2d6ro<=2"]),
        ("1d20+5>15", ["1d20+5>=15", "1d20+5>=16"]),
        ("1d20>@Luck", ["1d20>=@Luck", "1d20 vs >@Luck"]),
        ("2d6>=7", ["2d6 vs 7"]),
        ("3d6<=10", ["3d6 vs <=10"]),
        ("1d20+1d4>=15", ["1d20+1d4 vs 15"]),
        ("5+1d20>=15", ["5+1d20 vs 15", "5+1d20cs>=15"]),
        ("2d6!!>=7", ["2d6!!cs>=7", "2d6!! vs 7"]),
        ("8d10>=@Luck", ["8d10 vs >=@Luck"]),
        ("3d6x5", ["3d6*5", "3d6!5"]),
        ("(3d6)x5", ["(3d6)*5"]),
        ("3d6+1 x2", ["3d6+1 *2"]),
        ("1d6 1d20", ["1d6 + 1d20"]),
        ("4d6 d1", ["4d6 + d1"]),
        ("3d6! 1d2", ["3d6! + 1d2"]),
        ("1d20+5 d6", ["1d20+5 + d6", "1d20+5d6"]),
        ("1d20+Stealth", ["1d20+@Stealth"]),
        ("1d20+5 attack vs 15", ["1d20+5 vs 15 attack", "1d20+5 # attack vs 15"]),
        ("d20 Hide vs DC 15 # x", ["d20 vs DC 15 Hide # x", "d20 # Hide vs DC 15 # x"]),
        ("1d20+5 sneak >= 15", ["1d20+5 >= 15 sneak", "1d20+5 # sneak >= 15"]),
        ("1d20+5 dc 15", ["1d20+5 vs 15", "1d20+5 # dc 15"]),
        ("[[1d20+5]]", ["1d20+5"]),
    ],
)
def test_what_may_mean_two_things_is_refused_with_spellings_that_do_not(text, offers):
    refusal = refusal_of(text)
    assert list(refusal.offers) == offers
    for offer in offers:
        assert f"“{offer}”" in str(refusal)
        parse(offer)


@pytest.mark.parametrize(
    ("text", "position", "problem"),
    [
        ("2d6q3", 3, "“q” is not a modifier"),
        ("4d6kh3sort", 6, "“sort” is not a modifier"),
        ("1d20damage", 4, "“damage” is not a modifier"),
        ("2d20+5kh1", 6, "“kh1” is not understood"),
        ("2d20+5 kh1", 7, "“kh1” belongs straight after its dice"),
        ("3d6 x", 4, "“x” belongs straight after its dice"),
        ("1d8 slashing + 2d6 fire", 15, "would not be rolled"),
        ("1d1!", 3, "never stop"),
        ("1d6!>=1", 3, "never stop"),
        ("1d2e1e2", 3, "never stop"),
        ("1d(3-2)!!", 7, "never stop"),
        ("1d6rr<=6", 3, "never stop"),
        ("1d2rr1rr2", 3, "never stop"),
        ("1d(1d2)!", 7, "faces are rolled for"),
        ("1d6rr1kh1rr2", 9, "next to the other"),
        ("1d6!!!", 5, "one way only"),
        ("3d6e7", 4, "match none"),
        ("3d6ro7", 5, "match none"),
        ("3d6>=5f7", 7, "match none"),
        ("3d6ro", 3, "takes a number"),
        ("3d6min", 3, "takes a number"),
        ("3d6ro(1)", 6, "only keeping and dropping"),
        ("8d10f1", 4, "after what to count"),
        ("8d10>=7!", 7, "counted last"),
        ("8d10>=7>=3", 7, "already counted"),
        ("4d6dl4", 5, "drop 1 to 3"),
        ("4d6kh3kl4", 8, "keep 1 to 3"),
        ("4d6kh(1-1)", 6, "at least 1"),
        ("{4d6}kh1", 0, "need two"),
        ("{d6, d8}!", 8, "only be kept, dropped or counted"),
        ("1d20 adv dis", 9, "cancel each other"),
        ("1d20 adv, hit", 8, "# before a label"),
        ("2d6 adv", 4, "needs a single d20"),
        ("2d20 dis", 5, "needs a single d20"),
        ("1d20 vs 1d20", 8, "has no dice"),
        ("1d20 vs", 7, "At the end: expected the number to reach"),
        ("1d20 adv + 5", 9, "follows the whole sum"),
        ("4d6 drop lowest", 4, "“dl1” straight after the dice"),
        ("4d6 keep the highest 3", 4, "“kh3” straight after the dice"),
        ("1d20+@", 5, "expected a name"),
        ('1d20+@" "', 5, "expected a name"),
        ("/gmroll 1d20", 0, "“/gmroll” is not known"),
        ("sqrt(1d6)", 0, "“sqrt” is not a function"),
        ("highest(4d6)", 0, "only a rulebook"),
        ("max(1d6)", 0, "as in max(1, 2)"),
        ("1d6*1.5", 5, "numbers are whole"),
        ("(1d6+1", 6, "expected “)”"),
        ("1d6+1)", 5, "not opened"),
        ("1d6[fire", 3, "square brackets"),
        ("1d6/0", 4, "would divide by zero"),
        ("6/(1d6-1)", 3, "could divide by zero"),
        ("(1d6-2)d6", 1, "comes to −1 to 4"),
        ("1d(1d6-1)", 3, "1 to 1,000 faces"),
        ("1d(1001)", 3, "1 to 1,000 faces"),
        ("0x d6", 0, "1 to 20 times"),
        ("d6" + "ro1" * 11, 32, "at most 10 modifiers"),
    ],
)
def test_a_refusal_names_the_cause_and_the_place(text, position, problem):
    refusal = refusal_of(text)
    assert problem in str(refusal)
    assert refusal.position == position


@pytest.mark.parametrize(
    "label", ["fireball vs 3 goblins", "Mac 10", "keep watch", "round 2", "X marks it"]
)
def test_a_label_that_only_resembles_a_target_or_a_modifier_stands(label):
    assert parse(f"8d6 {label}").label == label


@pytest.mark.parametrize(
    ("within", "beyond", "problem"),
    [
        ("20x 5d6", "21x 1d6", "1 to 20 times"),
        ("20x 5d6", "17x 6d6", "100 dice"),
        ("50d66", "51d66", "100 dice"),
        ("(1d9)d6+90d4", "(1d9)d6+91d4", "100 dice"),
        ("98d6+d20 adv", "99d6+d20 adv", "100 dice"),
        ("(" * 10 + "d6" + ")" * 10, "{" + "(" * 10 + "d6" + ")" * 10 + "}", "10 deep"),
        ("d6 #" + "(" * 196, "d6 #" + "(" * 197, "200 characters"),
        ("d999*1000000", "d1000*1000000", "999,999,999"),
        ("d999*-1000000", "d1000*-1000000", "999,999,999"),
        ("d47!*1000000", "d48!*1000000", "999,999,999"),
        ("2x d499*1000000", "2x d500*1000000", "999,999,999"),
        ("d6 vs 999*1000000", "d6 vs 1000*1000000", "999,999,999"),
    ],
)
def test_each_limit_from_both_sides(within, beyond, problem):
    parse(within)
    assert problem in str(refusal_of(beyond))


@pytest.mark.parametrize(
    ("text", "value", "problem"),
    [
        ("d6+@Pluck", 1, "no number called “Pluck”"),
        ("d6+(@Luck)d6", 0, "1 to 100 dice, and this comes to 0"),
        ("d6+(@Luck)d6", 100, "limited to 100 dice"),
        ("d6+d(@Luck)", -3, "1,000 faces"),
        ("d6+d(@Luck)!", 1, "never stop"),
        ("d6/@Luck", 0, "divide by zero"),
        ("d6 vs 6/@Luck", 0, "divide by zero"),
        ("d6*@Luck*@Luck", 20_000, "999,999,999"),
        ("d6+@Luck", 1_000_001, "Luck is 1,000,001"),
    ],
)
def test_what_the_sheet_makes_impossible_is_refused_before_a_die_is_drawn(text, value, problem):
    with pytest.raises(DiceError, match=problem):
        parse(text).throw(lambda faces: pytest.fail("A die was drawn."), {"Luck": value})


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("6 3 4|6,3,4| 6, 3; 4 |6+3+4|6 + 3 + 4|[6, 3] (4)|06 03 04", [6, 3, 4]),
        ("+ - 0 +|+-0+|+ − 0 +|1 -1 0 +1|+,–,0,+", [1, -1, 0, 1]),
        ("0000|0 0 0 0", [0, 0, 0, 0]),
        ("+00|+ 0 0", [1, 0, 0]),
        ("0 + 0", [0, 1, 0]),
        ("+-+ 5", [1, -1, 1, 5]),
        ("00", [0]),
        ("", []),
    ],
)
def test_physical_dice_as_people_type_them(typed, dice):
    for text in typed.split("|"):
        assert (text, read_dice(text)) == (text, dice)


@pytest.mark.parametrize(
    ("text", "typed", "problem"),
    [
        ("2d6+1 vs 7", "3", "2d6 + 1 takes 2 dice, not 1."),
        ("d66", "35", "1d66 takes 2 dice, not 1."),
        ("2d6!+1d4", "6 3 2", "takes more dice than 3: the next is a d4."),
        ("1d6!", "5 3", "takes 1 die, not 2."),
        ("2d6!+1d4", "6 3 4 5", "A d4 shows 1 to 4, not 5."),
        ("2dF", "1 2", "A dF shows −1, 0 or 1, not 2."),
        ("2d6", "3 four", "“four” is not what a die shows."),
        ("2d6", "2.5", "“2.5” is not what a die shows."),
        ("2d6", "9" * 5000, "is not what a die shows."),
        ("2d6", "1 " * 501, "limited to 500 dice"),
        ("2dF", "+" * 501, "limited to 500 dice"),
    ],
    ids=lambda each: each[:20],
)
def test_physical_dice_that_cannot_be_right(text, typed, problem):
    with pytest.raises(DiceError) as refusal:
        parse(text).resolve(read_dice(typed))
    assert problem in str(refusal.value)
