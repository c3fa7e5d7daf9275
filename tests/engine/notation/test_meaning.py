import pytest

from engine.dice import FATE
from engine.notation import DiceError, parse, read_dice


def roll(text, dice, **values):
    return parse(text).resolve(read_dice(dice), values)


@pytest.mark.parametrize(
    ("spellings", "dice", "total"),
    [
        ("2d6+3|2W6+3|2к6+3|2Д6+3|2 d 6 + 3|3+2D6|2d6--3|2 d6+3", "2 5", 10),
        ("1d6-1|1d6 – 1|1d6—1|1d6‐1|1d6+-1", "4", 3),
        ("2d6*5|2d6×5|5 × 2d6", "2 5", 35),
        ("4d6kh3|4d6k3|4d6dl1|4d6d1|4d6d|4d6pl1|4d6dl|4D6 KH 3|4d6 k3|4d6kh(1+2)", "3 1 6 4", 13),
        ("4d6kl3|4d6dh1|4d6ph|4d6 dh", "3 1 6 4", 8),
        ("2d20kh|2d20k|1d20 adv|d20ADV|1d20 advantage", "7 15", 15),
        ("2d20kl|1d20 dis|1d20 Disadvantage", "7 15", 7),
        ("3d6!|3d6x|3d6e|3d6e6|3d6!6|3d6!=6|3d6!>=6|3d6x≥6|3d6 !|3d6!!", "6 1 2 6 3", 18),
        ("3d6!>=5|3d6e5e6|3d6 ! >= 5", "5 1 2 6 3", 17),
        ("3d6!p", "6 1 2 6 1", 14),
        ("2d6ro1|2d6RO=1|2d6 ro 1", "1 1 1 4", 5),
        ("2d6ro<=2", "2 3 1", 4),
        ("2d6rr1", "1 3 1 1 5", 8),
        ("1d6rr1rr2|1d6rr<=2", "2 1 2 3", 3),
        ("2d6mi2|2d6min2|2d6 min 2", "1 5", 7),
        ("2d6max5|2d6ma5", "6 2", 7),
        ("4d10>=7|4d10cs>=7|4d10 >= 7|4d10≥7", "7 6 10 1", 2),
        ("4d10>=7f1|4d10cs>=7f<=1|4d10 >=7 f1", "7 1 1 1", -2),
        ("4d10=10|4d10cs10|4d10<=1", "7 6 10 1", 1),
        ("2d20kh>=15|2d20kh1>=15|1d20>=15 adv", "16 17", 1),
        ("2d10>=7+2d6>=5", "7 6 5 6", 3),
        ("1+2d10cs>=7|1+(2d10>=7)|2d10>=7+1", "7 6", 2),
        ("2d10!cs>=7|2d10!10>=7", "10 3 8", 2),
        ("4dF|4df|4 dF", "+ - 0 +", 1),
        ("2dFro=-1", "- 0 +", 1),
        ("d66|1D66", "3 5", 35),
        ("2d66kh1", "3 5 4 1", 41),
        ("1d(66)", "60", 60),
        ("2d(3+3)d1|2d(6)kh(1)>=1*5", "2 5", 5),
        ("1d6+2*3", "1", 7),
        ("(2d6+3)/2|floor((2d6+3)/2)|ceil(floor((2d6+3)/2))", "2 2", 3),
        ("ceil((2d6+3)/2)|round((2d6+3)/2)", "2 2", 4),
        ("-1d8/2|(0-1d8)/2|1d8/-2", "7", -4),
        ("0-1d8/2|ceil(-1d8/2)|round(-1d8/2)", "7", -3),
        ("round(1d8/3)|ceil(1d8/3+0)", "7", 2),
        ("1d8/2*2", "7", 6),
        ("(1+2)d6", "1 2 3", 6),
        ("(1d4)d6", "2 6 5", 11),
        ("1d(2*4)", "8", 8),
        ("max(1, 1d4-2)|MIN(1d4, 3, 2)|abs(1d4-2)", "1", 1),
        ("{1d8!, 1d6!}kh1|{1d8!,1d6!}dl", "7 6 2", 8),
        ("{1d8+1, 1d6}>=4", "3 3", 1),
        ("2d6!kh1", "6 3 4", 6),
        ("2d6!!kh1", "6 3 4", 10),
        ("2d6kh1!", "6 6 4", 10),
        ("2d6!+1d4", "6 3 4 2", 15),
        ("2d6!!kl1", "6 6 6 1 2", 8),
        ("1d6ro1!", "1 6 1", 7),
        ("1d6!ro1", "1 6", 6),
        ("1d6ro1ro2", "1 2 1", 1),
        ("1d4+1d20+1d20 adv", "1 5 10 2", 13),
        ("1d20! adv", "20 1 19", 21),
    ],
)
def test_each_spelling_and_the_way_it_is_written_back(spellings, dice, total):
    for text in spellings.split("|"):
        assert (text, roll(text, dice).total) == (text, total)
        assert (text, roll(str(parse(text)), dice).total) == (text, total)


@pytest.mark.parametrize(
    ("text", "dice", "marks"),
    [
        ("3d6kh2", "2 1 1", [{}, {}, {"dropped": True}]),
        (
            "2d6!",
            "3 6 6 1",
            [{}, {"exploded": True}, {"exploded": True, "added_by": 1}, {"added_by": 2}],
        ),
        ("1d6ro1", "1 1", [{"rerolled": True, "dropped": True}, {"added_by": 0}]),
        ("1d6!p", "6 3", [{"exploded": True}, {"added_by": 0, "counts_as": 2}]),
        ("2d6min3", "1 3", [{"counts_as": 3}, {}]),
        ("3d6>=5f1", "5 1 3", [{"success": True}, {"failure": True}, {}]),
        ("2d6kh1>=5", "5 6", [{"dropped": True}, {"success": True}]),
        ("d66", "1 2", [{"place": "tens"}, {"place": "units"}]),
        ("{2d4, d6}kh1", "1 2 4", [{"dropped": True}, {"dropped": True}, {"part": 1}]),
        ("d6[fire]+d4", "1 1", [{"label": "fire"}, {"part": 1}]),
        ("2x d6", "1 1", [{}, {"part": 1, "repeat": 1}]),
    ],
)
def test_every_die_is_kept_with_what_became_of_it(text, dice, marks):
    thrown = roll(text, dice).dice
    assert [die.value for die in thrown] == read_dice(dice)
    assert [
        {
            name: value
            for name, value in vars(die).items()
            if name not in ("faces", "value") and value is not getattr(type(die), name)
        }
        for die in thrown
    ] == marks


@pytest.mark.parametrize(
    ("text", "face", "total"),
    [("1d6!", 6, 126), ("1d6!!", 6, 126), ("1d6!p", 6, 106), ("1d6rr1", 1, 1)],
)
def test_a_die_stands_after_twenty_explosions_or_rerolls(text, face, total):
    result = parse(text).throw(lambda faces: face)
    assert (len(result.dice), result.total) == (21, total)
    assert not result.dice[-1].exploded
    assert not result.dice[-1].dropped


def test_no_more_than_500_dice_are_drawn():
    assert len(parse("20d6!+80d4").throw(lambda faces: faces).dice) == 500
    drawn = []
    with pytest.raises(DiceError, match="limited to 500 dice"):
        parse("24d6!").throw(lambda faces: drawn.append(faces) or faces)
    assert len(drawn) == 500


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("1d20+5 # Stealth", "Stealth"),
        ("1d20+5#2d6  if it hits", "2d6 if it hits"),
        ("/r 1d20+5 Stealth", "Stealth"),
        ("/ROLL 1d20 + 5 Скрытность (ночь)", "Скрытность (ночь)"),
        ("!r 1d20+5 🔥", "🔥"),
        ("5+1d20 damage", "damage"),
        ("5+1d20 disarm", "disarm"),
        ("5+1d20 max damage", "max damage"),
        ("1d20+5 wfrp", "wfrp"),
        ("1d20+5 vs 15 Keep watch", "Keep watch"),
        ("1d20+5 ", ""),
    ],
)
def test_the_label_changes_no_dice(text, label):
    assert (parse(text).label, roll(text, "10").total) == (label, 15)


@pytest.mark.parametrize(
    ("text", "subtotals"),
    [
        ("2d6[fire]+1d4[cold]+1", {"fire": 7, "cold": 3}),
        ("2d6[fire]-1d4[fire]", {"fire": 4}),
        ("(2d6[fire]+1d4[cold])*2", {"fire": 14, "cold": 6}),
        ("2d6[fire]/2+2*1d4[cold]", {"fire": 3, "cold": 6}),
        ("(2d6+1d4[cold]+1)[ holy  fire ]", {"holy fire": 8, "cold": 3}),
        ("{2d6[fire], 1d4[cold]}kl1", {"cold": 3}),
        ("max(2d6[fire], 1d4[cold])", {"fire": 7}),
        ("(2[level])d6+1d4[]", {}),
    ],
)
def test_each_label_has_its_share_of_the_total(text, subtotals):
    assert roll(text, "2 5 3").subtotals == subtotals


@pytest.mark.parametrize(
    ("text", "success"),
    [
        ("1d20+5 vs 15", True),
        ("1d20+5 VS DC 16", False),
        ("1d20+5>=15", True),
        ("1d20+5 >= 16", False),
        ("(1d20)<=10", True),
        ("1d20 vs <10", False),
        ("1d20 vs -3", True),
        ("1d20<=@Luck+7", True),
        ("1d20+5", None),
    ],
)
def test_a_target(text, success):
    assert roll(text, "10", Luck=3).success is success


def test_advantage_stands_on_either_side_of_the_target():
    assert parse("d20+5 adv vs 15") == parse("d20+5 vs 15 adv") == parse("2d20kh1+5>=15")


def test_repeats_each_have_a_total_and_a_success():
    result = roll("3x 2d6kh1+1 vs 5", "1 2 6 1 4 4")
    assert (result.totals, result.total, result.target) == ((3, 7, 5), 15, 5)
    assert (result.successes, result.success) == ((False, True, True), None)


def test_names_are_filled_in_from_the_sheet():
    expression = parse("(@Level)d6+@“First  aid”-@level vs @Сила")
    values = {"Level": 2, "First aid": -1, "Сила": 4}
    assert expression.names == tuple(values)
    assert expression.resolve([3, 4], values).total == 4
    assert str(expression.filled(values)) == "(2[Level])d6 − 1[First aid] − 2[Level] vs 4[Сила]"
    assert str(expression.filled(values, labelled=False)) == "2d6 − 1 − 2 vs 4"


@pytest.mark.parametrize(
    ("text", "faces", "is_fixed"),
    [
        ("2x 2dF+d66", [FATE, FATE, 6, 6] * 2, True),
        ("(1+1)d(2*4)kh1", [8, 8], True),
        ("2d6!+1d4", [6, 6, 4], False),
        ("(1d4)d6+(@Luck)d8", [4], False),
    ],
)
def test_the_faces_that_the_text_settles(text, faces, is_fixed):
    assert (parse(text).faces, parse(text).is_fixed) == (faces, is_fixed)


def test_what_is_thrown_next():
    exploding, dice = parse("2d6!+1d4"), [6, 3, 4, 2]
    assert [exploding.next_faces(dice[:n]) for n in range(5)] == [(6,), (6,), (6,), (4,), ()]
    assert parse("2d6+1d4").next_faces([1]) == (6, 4)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "/r d20+5 adv vs 15 Hit",
            "Roll 2 d20s, keeping the highest, plus 5. It succeeds on 15 or more. Call it “Hit”.",
        ),
        ("6x 4d6d2", "Roll 4 d6s, dropping the lowest 2. Do this 6 times."),
        (
            "8d10!cs>=7f1",
            "Roll 8 d10s, adding a die for each 10, counting each 7 or more, less one for each 1.",
        ),
        ("d6!!", "Roll one d6, rolling again and adding to the same die on each 6."),
        (
            "2d6rr1mi3",
            "Roll 2 d6s, rerolling each 1 until none is left, taking anything under 3 as 3.",
        ),
        ("ceil((2d6+3)/2)", "Roll (2 d6s plus 3) divided by 2, rounded up."),
        ("max(1, 4dF-@Luck)", "Roll the higher of 1 and (4 Fate dice minus Luck)."),
        ("(d4)d6[fire]*2", "Roll ((one d4) d6s as “fire”) times 2."),
        ("d66 vs <=35", "Roll two d6s as tens and units. It succeeds on 35 or less."),
        ("{d8, d6}kl", "Roll one d8 and one d6, keeping the lowest."),
    ],
)
def test_the_reading_in_words(text, words):
    assert parse(text).words == words
