import pytest

from engine.language import Replay
from engine.tables import TableError, read
from engine.tables.contents import Dice, Link, check_inserts, pieces
from engine.tables.nesting import check_nesting, needs_of
from engine.tables.rolling import Step, roll


def rolled(dice, modifier=0, **texts):
    draw = Replay(dice)
    result = roll("a", lambda key: (key.upper(), read(texts[key]).table), draw, modifier)
    draw.finish()
    return result


def nest(**texts):
    needs = {key: needs_of(read(text).table) for key, text in texts.items()}
    check_nesting(needs, {key: key.upper() for key in texts})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1d4 goblins", [Dice("1d4"), " goblins"]),
        ("d6+1 rats, 2D6 x 1,000 gp.", [Dice("d6+1"), " rats, ", Dice("2D6 * 1000"), " gp."]),
        ("[[ 3d6! ]] and [[d20 trinkets]]", [Dice("3d6!"), " and ", Link("d20 trinkets")]),
        ("1d6 - 10 are asleep", [Dice("1d6"), " - 10 are asleep"]),
        ("1d4 x 1.5 miles", [Dice("1d4"), " x 1.5 miles"]),
        ("1d6 + 1/2 level", [Dice("1d6"), " + 1/2 level"]),
        ("1d6 x 1,000ft", [Dice("1d6 * 1000"), "ft"]),
        ("2d10gp, 3d6x10SP, 2d6s", [Dice("2d10"), "gp, ", Dice("3d6*10"), "SP, 2d6s"]),
        ("https://a.test/d20/ for d4", ["https://a.test/d20/", " for ", Dice("d4")]),
        ("A sword (`1d8`)", ["A sword (", "1d8", ")"]),
        ("R2D2 rolls a d20 in room D4", ["R2D2 rolls a d20 in room D4"]),
    ],
)
def test_what_a_row_holds(text, expected):
    assert list(pieces(text)) == expected


def test_dice_and_inner_tables_are_rolled_in_reading_order():
    result = rolled([1, 3, 2, 5, 6], 1, a="Rain\n1d4 goblins with [[b]]", b="Rope\n2d6x100 coins")

    assert result.text == "3 goblins with 1,100 coins"
    assert result.dice == (1, 3, 2, 5, 6)
    assert result.steps == (
        Step("A", "d2", 1),
        Step("", "1d4", 3),
        Step("B", "d2", 2),
        Step("", "2d6*100", 1100),
    )


def test_a_result_has_a_limit_on_its_dice_and_its_length():
    with pytest.raises(TableError, match="500 dice"):
        rolled([1] * 601, a="100d6 " * 6)
    assert len(rolled([1] * 7, a="[[b]]" * 6, b="x" * 2000).text) == 10_000


def test_dice_that_cannot_be_rolled_are_named():
    with pytest.raises(TableError, match="Line 2: “500d6” cannot be rolled"):
        check_inserts(read("Rain\n500d6 rats").table)
    with pytest.raises(TableError, match="at most 2,000 dice and tables"):
        check_inserts(read("1d4 1d4 1d4\n" * 700).table)


def test_a_circle_is_named():
    with pytest.raises(TableError, match="circle: A → B → C → A"):
        nest(a="x\n[[b]]", b="[[c]]", c="[[a]]")


def test_two_ways_to_one_table_are_no_circle():
    nest(a="[[b]] [[c]]", b="[[c]]", c="x")


@pytest.mark.parametrize("length", [11, 500])
def test_tables_go_ten_deep(length):
    def chain(length):
        return {f"t{n}": f"[[t{n + 1}]]" if n < length else "x" for n in range(1, length + 1)}

    nest(**chain(10))
    with pytest.raises(TableError, match="at most 10 deep: T1 → T2"):
        nest(**chain(length))


def test_a_result_takes_a_hundred_rolls_at_worst():
    nest(a="[[b]]" * 9 + "\n[[b]]", b="1d4 " * 10)
    with pytest.raises(TableError, match="A could take 101"):
        nest(a="[[b]]" * 9 + " 1d4", b="x\n" + "1d4 " * 10)
