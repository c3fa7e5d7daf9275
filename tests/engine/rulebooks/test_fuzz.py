"""Any text ends in a rulebook or in the engine's own error, and so does any roll of a rulebook."""

import random
import re
import tracemalloc
from contextlib import suppress

import pytest

from engine.dice import numbers_on
from engine.language import DiceError, names_in
from engine.rulebooks import RulebookError, decode, formulas, games, limits, read
from tests.engine.rulebooks.examples import LANTERN_STREET, book_with

SOUND = [LANTERN_STREET, *map(games.text, games.GAMES)]
PIECE = re.compile(r"\w+|\s+|.")
ODD_PIECES = [
    *"[]{}()\"'=,.#\\\n\r\t\0-+*/!<>@%“”−é٣²\u00a0\u2028\ufeff\ud800",
    *('"""', "'''", "[[", "]]", "\\u0000", "\\U00110000", "other.", "d", "dF", "d66", "kh", "!!"),
]
ODD_VALUES = [
    *(
        "0",
        "-1",
        "1.5",
        "inf",
        "nan",
        "true",
        "1979-05-27",
        "07:32:00",
        "9" * 30,
        "0x" + "f" * 5000,
    ),
    *('""', '"skill"', '"1/0"', '"1d6"', '"rating"', "[]", "[[]]", "[{}]", "[1, 2]", '["a", 1]'),
    *("{}", "{ a = 1 }", '{ "" = "" }', "{ a.b = [] }", '"\\u0000"', '"""\n"""'),
]
WORDS = sorted({word for text in SOUND for word in re.findall(r"\w+", re.sub("#.*", "", text))})


def mutated(text, rng):
    lines = text.split("\n")
    for _ in range(rng.choice([1, 1, 2, 5])):
        at = rng.randrange(len(lines))
        pieces = PIECE.findall(lines[at]) or [""]
        place = rng.randrange(len(pieces))
        match rng.randrange(7):
            case 0:
                del lines[at]
            case 1:
                lines.insert(at, rng.choice(lines))
            case 2:
                lines[at] = f"{lines[at].partition('=')[0]}= {rng.choice(ODD_VALUES)}"
            case 3:
                lines[at] = re.sub('"[^"]*"', lambda _: rng.choice(ODD_VALUES), lines[at], count=1)
            case kind:
                pieces[place] = rng.choice({4: WORDS, 5: ODD_PIECES, 6: pieces}[kind])
                lines[at] = "".join(pieces)
    return "\n".join(lines)


def ends_well(text, rng):
    """Whether the text is a rulebook. Any other ending fails the test."""
    try:
        book = read(text)
    except RulebookError as error:
        mistakes = error.mistakes
    else:
        for test in book.tests.values():
            inputs = {name: rng.randint(-3, 12) for name in test.defaults}
            with suppress(DiceError):
                side = test.throw(inputs, lambda faces: rng.choice(numbers_on(faces)))
                assert test.resolve(inputs, side.dice) == side
                assert test.judge(side).outcome in test.outcomes()
                assert test.judge(side, side).outcome in test.outcomes(opposed=True)
        return True
    assert 1 <= len(mistakes) <= limits.MISTAKES + 1
    for mistake in mistakes:
        assert 1 <= mistake.line <= len(re.split("\r\n|\r|\n", text))
        assert mistake.message.isprintable()
        assert len(mistake.message) < 2_000
    return False


def test_mutated_rulebooks():
    rng = random.Random(1)
    endings = [ends_well(mutated(rng.choice(SOUND), rng), rng) for _ in range(600)]
    assert 60 < sum(endings) < 540


def test_any_text_or_bytes():
    rng = random.Random(2)
    for _ in range(2_000):
        pieces = rng.choices(
            [*ODD_PIECES, *ODD_VALUES, *["a", " = ", "\n"] * 9], k=rng.randrange(12)
        )
        assert not ends_well("".join(pieces), rng)
        with pytest.raises(RulebookError):
            read(decode(rng.choice([b"", b"\xff\xfe"]) + rng.randbytes(rng.randrange(12))))


def filled(pattern, start="", end=""):
    """As much of the pattern as fits in a file."""
    count = (limits.FILE_SIZE - len(start) - len(end)) // len(pattern.format(99_999))
    return start + "".join(pattern.format(n) for n in range(count)) + end


A_TEST = book_with('dice = { g = "1d6" }\nresults = [{ outcome = "yes" }]')
LARGEST = {
    "arrays": filled("[", "a = "),
    "tables": filled("{{a=", "a = "),
    "dotted key": filled(".a", "a", " = 1"),
    "dotted heading": filled(" . 'a'", "[a", "]"),
    "quotes": filled('"""\\', "a = "),
    "digits": filled("9", "a = "),
    "items": filled("{{ a = {} }},", "format = 1\ntests = [", "]"),
    "one circle": filled('v{0} = "v{0}1 + v0"\n', f"{A_TEST}[tests.values]\n"),
    "brackets": filled(f'v{{}} = "{"(" * 990}"\n', f"{A_TEST}[tests.values]\n"),
    "signs": filled("-", f'{A_TEST}amount = "', '1"'),
}


@pytest.mark.parametrize("shape", LARGEST)
def test_the_largest_files_take_little_memory(shape):
    tracemalloc.start()
    try:
        assert not ends_well(LARGEST[shape], random.Random(3))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20_000_000


def test_values_that_all_use_each_other_are_each_looked_through_once(monkeypatch):
    walked = []
    monkeypatch.setattr(formulas, "names_in", lambda tree: walked.append(tree) or names_in(tree))
    names = [f"v{n}" for n in range(limits.VALUES)]
    values = "".join(f'{name} = "{" + ".join(names)}"\n' for name in names)
    with pytest.raises(RulebookError, match="in a circle: v0 → v1 → v0"):
        read(f"{A_TEST}[tests.values]\n{values}")
    assert len(walked) <= len(names) + 1


@pytest.mark.parametrize("step", ["{0} * {0}", "{0} + {0}"])
def test_values_that_grow_from_each_other_are_stopped(step):
    values = "".join(f'v{n + 1} = "{step.format(f"v{n}")}"\n' for n in range(29))
    test = read(f'{A_TEST}[tests.values]\nv0 = "g"\n{values}').tests["test"]
    with pytest.raises(DiceError, match="limited to"):
        test.resolve({}, [6])
