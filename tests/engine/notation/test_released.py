"""Stored rolls are read again from their text, so what 0.1.0 accepted must mean what it did."""

from dataclasses import astuple, replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine import notation
from engine.notation import Die, Expression, Pool, Result, parse
from engine.notation.reading import parse_by_grammar
from tests.engine.notation import released

SPACES = st.sampled_from(["", "", " ", "  ", "\t", "\n", "\N{NO-BREAK SPACE}"])
SIGN = st.tuples(st.sampled_from("+-−"), SPACES).map("".join)
NUMBERS = st.sampled_from(["0", "1", "007", "66", "1000000"])
DICE = st.tuples(
    st.sampled_from(["", "1", "2", "04", "30"]),
    st.sampled_from("dD"),
    st.sampled_from(["%", "1", "6", "020", "66", "1000"]),
    st.sampled_from(["", "", "kh1", "KL1", "kl01", "\N{KELVIN SIGN}h1", "kh2", "kl4"]),
).map("".join)


@st.composite
def released_texts(draw):
    text = draw(SPACES)
    for place in range(draw(st.integers(1, 4))):
        signs = draw(st.lists(SIGN, min_size=min(place, 1), max_size=2))
        text += "".join(signs) + draw(DICE | NUMBERS) + draw(SPACES)
    return text


@settings(max_examples=150)
@given(released_texts(), st.randoms(use_true_random=False))
def test_what_was_accepted_means_what_it_did(text, chance):
    try:
        then = released.parse(text)
    except released.NotationError:
        assume(False)
    dice = [chance.randint(1, min(faces, 3)) for faces in then.faces]
    was = then.resolve(dice)
    readings = [parse(text, plain_d66=True), parse_by_grammar(text, plain_d66=True)]
    for now in readings + ([] if 66 in then.faces else [parse(text)]):
        assert (str(now), now.faces) == (str(then), then.faces)
        assert now.parts == tuple(
            p if isinstance(p, int) else Pool(*astuple(p)) for p in then.parts
        )
        assert now.resolve(dice) == Result(tuple(Die(*astuple(d)) for d in was.dice), was.total)


def test_an_expression_is_still_made_of_its_parts():
    made = Expression((Pool(4, 6, 3, False, 1), -2, Pool(1, 66, 1, False, -1)))
    assert made == parse("4d6kh3-2-d66", plain_d66=True)
    assert (str(made), made.faces) == ("4d6kh3 − 2 − 1d66", [6, 6, 6, 6, 66])
    assert made.resolve([1, 2, 3, 4, 60]).total == -53
    assert replace(made, parts=made.parts[:2]).resolve([1, 2, 3, 4]).total == 7
    assert len({made, parse("4d6kh3 - 2 - 1d66", plain_d66=True)}) == 1


@pytest.mark.parametrize(
    "parts",
    [
        [(101, 6, 101, False, 1)],
        [(400, 6, 3, True, 1), (400, 8, 400, False, 1)],
        [(2, 10**12, 1, False, -1), 5],
        [(1, 6, 1, False, 1), 10**12],
        [(0, 6, 0, False, 1), (2, 6, 0, False, 1), (2, 6, 5, False, 1)],
        [7],
        [],
    ],
)
def test_parts_that_a_program_builds_have_no_limits(parts):
    then, now = (
        each.Expression(tuple(p if isinstance(p, int) else each.Pool(*p) for p in parts))
        for each in (released, notation)
    )
    assert (str(now), now.faces) == (str(then), then.faces)
    dice = [faces - place % 5 for place, faces in enumerate(then.faces)]
    was = then.resolve(dice)
    assert now.resolve(dice) == Result(tuple(Die(*astuple(d)) for d in was.dice), was.total)


def test_changing_the_list_of_faces_changes_no_later_roll():
    parse("2d6").faces.append(20)
    assert parse("2d6").faces == [6, 6]


@pytest.mark.parametrize(
    "name", ["MAX_LENGTH", "MAX_DICE", "MAX_FACES", "MAX_NUMBER", "SIGNS", "PART"]
)
def test_the_constants_are_as_they_were(name):
    assert getattr(notation, name) == getattr(released, name)


def test_the_error_is_made_and_read_as_it_was():
    then, now = (each.NotationError("no good", "2d6+x", 4) for each in (released, notation))
    assert isinstance(now, ValueError)
    assert (now.args, now.position) == (then.args, then.position)
