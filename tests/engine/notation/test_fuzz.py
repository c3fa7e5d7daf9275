"""Any text ends in a result or in the engine's own error, after a bounded amount of work."""

import random
import sys
import tracemalloc
from contextlib import suppress
from functools import partial

import pytest

from engine.dice import numbers_on
from engine.language import DiceError, Kind, Thrower, kind_of, parse_dice, parse_formula, total_of
from engine.language.limits import MAX_DICE, MAX_THROWN, MAX_TOTAL
from engine.notation import Expression, NotationError, parse, read_dice
from engine.notation.reading import parse_by_grammar
from engine.notation.sums import plain_sum
from tests.engine.notation.texts import MODIFIERS, VALUES, a_line, a_sum, anything, drawing

NAMES = {"Luck": 3, "aid": -2, "pool": (1, 6, 6)}
KINDS = {"Luck": Kind.NUMBER, "aid": Kind.NUMBER, "pool": Kind.DICE}


def face_at(place, faces):
    return numbers_on(faces)[place]


def typed(text, chance):
    """Whether it could be rolled. If so, all that is said about the roll agrees."""
    try:
        expression = parse(text)
        expression.check(VALUES)
    except DiceError:
        return False
    assert expression.words
    # The highest and lowest faces are where a limit would be passed, if the checks missed one.
    for draw in (drawing(chance), *(partial(face_at, end) for end in (0, -1))):
        try:
            result = expression.throw(draw, VALUES)
        except DiceError as error:
            assert "with its explosions and rerolls" in str(error), text  # noqa: PT017
            continue
        dice = [die.value for die in result.dice]
        assert sum(not die.added for die in result.dice) <= MAX_DICE
        assert len(dice) <= MAX_THROWN
        assert abs(result.total) <= MAX_TOTAL
        assert expression.resolve(dice, VALUES) == result
    return True


def in_a_rulebook(parser, text, chance):
    try:
        node = parser(text)
        kind_of(node, KINDS)
        hash(node)
        value = Thrower(drawing(chance), NAMES).value(node)
    except DiceError:
        return False
    assert abs(total_of(value)) <= MAX_TOTAL
    return True


@pytest.mark.parametrize("seed", range(2))
def test_any_typed_text(seed):
    chance = random.Random(seed)
    texts = [anything(chance, a_line(chance)) for _ in range(2000)]
    assert 50 < sum(typed(text, chance) for text in texts) < 1000
    for text in texts:
        with suppress(DiceError):
            read_dice(text)


@pytest.mark.parametrize("parser", [parse_dice, parse_formula])
def test_any_formula(parser):
    chance, rolled = random.Random(1), 0
    for _ in range(1500):
        sound = a_sum(chance, 1).replace('@"First aid"', "aid").replace("@", "")
        if parser is parse_formula:
            sound = "if(count(pool >= Luck) > 1 and not aid == 2, highest(pool), 7 / (Luck - 2))"
        rolled += in_a_rulebook(parser, anything(chance, sound), chance)
    assert 10 < rolled < 750


def test_what_is_written_out_throws_the_same():
    chance, compared = random.Random(2), 0
    for text in (a_line(chance) for _ in range(1000)):
        if not typed(text, chance):
            continue
        expression = parse(text)
        result = expression.throw(drawing(chance), VALUES)
        dice = [die.value for die in result.dice]
        for same in (expression, expression.filled(VALUES, labelled=False)):
            if len(str(same)) <= 200:
                again = parse(str(same)).resolve(dice, VALUES)
                assert (again.totals, again.successes) == (result.totals, result.successes), text
                compared += 1
    assert compared > 300


def test_the_short_cut_gives_what_the_grammar_does():
    chance, taken = random.Random(3), 0
    pieces = [*MODIFIERS, "r1", "x5", "cs3", "f1", "adv", "vs7", "d6", "e7", "0", " ", *"+-+-"]
    pieces += ["+d1", "+2d6", "-3D20", "+d%", "+d66", "+60d4", "+1000000"]
    for _ in range(3000):
        text = chance.choice(["4d6", "d2", "-3", ""]) + "".join(chance.choices(pieces, k=2))
        if parts := plain_sum(text):
            assert parse_by_grammar(text) == Expression(parts), text
            taken += 1
    assert taken > 300


def calls_and_bytes(work):
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += event == "call"

    tracemalloc.start()
    sys.setprofile(count)
    try:
        work()
        return calls, tracemalloc.get_traced_memory()[1]
    finally:
        sys.setprofile(None)
        tracemalloc.stop()


@pytest.mark.parametrize(
    "text",
    [
        "d6" + "*1" * 99,
        "d6" + "*1" * 499,
        "d6" + "[a]" * 66,
        "-" * 198 + "d6",
        "not " * 240 + "1",
        "(" * 99 + "d6" + ")" * 99,
        "(" * 499 + "d6" + ")" * 499,
        "{" * 10 + "100d6" + ",1}kh" * 10,
        "(" * 10 + "d2" + ")d1" * 10,
        "1d6" + "r" * 190 + "q",
        "1" + " " * 198 + "?",
        "9" * 200,
        "1d(1000000)!>=1",
        "+".join(["d1000rr<=999"] * 15),
        "100d1000!>=2ro<=999" + "dl" * 8,
        "20x 5d2!!rr1",
        "1000000" + "*1000000" * 120,
        "d6+" * 100_000,
    ],
    ids=lambda text: f"{text[:16]}…{len(text)}",
)
def test_the_worst_texts_take_little_work_and_little_memory(text):
    chance = random.Random(0)
    works = [partial(in_a_rulebook, each, text, chance) for each in (parse_dice, parse_formula)]
    for work in [*works, partial(typed, text, chance)]:
        work()  # The grammars are built on first use.
    for work in [*works, partial(typed, f"{text} "[:200], chance)]:
        calls, most_bytes = calls_and_bytes(work)
        assert calls < 150_000
        assert most_bytes < 2_000_000


def test_every_refusal_is_placed_within_its_text():
    chance = random.Random(4)
    for text in (anything(chance, a_line(chance)) for _ in range(1000)):
        try:
            parse(text)
        except NotationError as error:
            assert 0 <= error.position <= len(text), text  # noqa: PT017
