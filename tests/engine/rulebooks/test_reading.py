import tomllib

import pytest

from engine.rulebooks import (
    Choice,
    Outcome,
    Points,
    PointUse,
    RulebookError,
    TraitList,
    decode,
    games,
    limits,
    read,
)
from engine.rulebooks.lines import lines_of
from tests.engine.rulebooks.examples import (
    LANTERN_STREET,
    book_with,
    edited,
    line_with,
    mistakes_in,
)


def contents(book):
    """A rulebook and its tests are equal only to themselves."""
    return vars(book) | {"tests": [vars(test) for test in book.tests.values()]}


def test_every_part_is_read():
    book = read(LANTERN_STREET)
    assert (book.name, book.counters) == ("Lantern Street", ())
    assert book.summary == "Roll a pool of d8s and read the best."
    assert book.lists == {
        "skill": TraitList("skill", "Talent", "Talents", range(5), 0, ("Sneak", "Bluff", "Scrap"))
    }
    assert list(book.outcomes) == ["clean", "messy", "caught"]
    messy = Outcome("messy", "Messy", "mixed", success=True, text="You do it, at a price.")
    assert book.outcomes["messy"] == messy
    assert book.points == Points(
        "Nerve",
        (
            PointUse("Try again", reroll=True),
            PointUse("Slip away", from_outcome="caught", to_outcome="messy"),
        ),
    )
    test = book.tests["action"]
    assert (test.label, test.picks) == ("Action", ("skill",))
    options = {"None": 0, "A friend": 1}
    assert list(test.choices.values()) == [
        Choice("difficulty", "Difficulty", 5, numbers=range(2, 9)),
        Choice("help", "Help", 0, per_side=True, options=options, default_option="None"),
    ]


@pytest.mark.parametrize(("numbers", "default"), [("[-2, 3]", 0), ("[4, 12]", 4), ("[-5, -1]", -1)])
def test_a_default_left_out_is_the_nearest_to_zero(numbers, default):
    book = read(edited("range = [0, 4]\ndefault = 0", f"range = {numbers}"))
    assert book.lists["skill"].default == default


@pytest.mark.parametrize(
    ("written", "plural"),
    [
        ('"Ability"', "Abilities"),
        ('"Way"', "Ways"),
        ('"Skills"', "Skills"),
        ('"Навык"', "Навык"),
        ('"Approach"', "Approaches"),
        ('"Focus"\nplural = "Foci"', "Foci"),
    ],
)
def test_a_lists_plural(written, plural):
    assert read(edited('"Talent"', written)).lists["skill"].plural == plural


def test_a_retired_outcome_is_kept_and_no_test_gives_it():
    old = '[[outcomes]]\nkey = "old"\nlabel = "Old"\ntone = "bad"\nsuccess = false\nretired = true'
    book = read(edited("[[tests]]", f"{old}\n[[tests]]"))
    assert book.outcomes["old"].retired
    assert book.tests["action"].outcomes() == ("clean", "messy", "caught")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "\n\t").replace(" = ", "\t=\t").replace(" >= ", "\t>=\t"),
        lambda text: text.replace('"', "'"),
        lambda text: text.rstrip(),
        lambda text: text.replace("highest(pool)", "HIGHEST(Pool)").replace("other.b", "Other.B"),
        lambda text: text.replace("rating + help))d8", "Rating + HELP))D8"),
        lambda text: text.replace("best >= d", "best ≥\u00a0d").replace("best - o", "best – o"),
        lambda text: text.replace("# Best first.", "# “Best”\u00a0first – always."),
        lambda text: decode(text.encode("utf-8-sig")),
        lambda text: decode(text.replace("\n", "\r\n").encode("utf-16")),
    ],
)
def test_a_file_means_the_same_however_it_was_saved(saved):
    assert contents(read(saved(LANTERN_STREET))) == contents(read(LANTERN_STREET))


def test_lines_count_the_same_however_they_end():
    text = edited('tone = "bad"', 'tone = "dire"')
    assert mistakes_in("\ufeff" + text.replace("\n", "\r\n")) == mistakes_in(text)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"Talent"', "“Talent”", "curly quote"),
        ('"Talent"', '"Talent”', "curly quote"),
        ('"Talent"', '"Talent', "never closed"),
        ('"Talent"', "'Talent", "never closed"),
        ('"Talent"', '"""Talent', "never closed"),
        ('"Talent"', "Talent", "Text goes in quotes"),
        ('"Talent"', "Навык", "goes in straight quotes"),
        ('"Talent"', '"The "best" one"', "Check its quotes"),
        ('"Talent"', '"C:\\Talent"', "write it twice"),
        ('"Talent"', '"Tal\0ent"', "control character here (U+0000)"),
        ('"Talent"', '"Tal\x1bent"', "U+001B"),
        ('"Talent"', '"Tal\ud800ent"', "U+D800"),
        ("default = 0", "default\u00a0= 0", "no-break space"),
        ("default = 0", "default: 0", "needs = and a value"),
        ("default = 0", "default =", "A value is missing"),
        ("default = 0", 'label = "Again"', "already there"),
        ("default = 0", "// a comment", "starts with #"),
        ("default = 0", f"default = {'9' * 5000}", "far too large"),
        ("default = 0", f"default = {'[' * 5000}", "more than 8 deep"),
        ("default = 0", f"default = {'{a=' * 5000}", "more than 8 deep"),
        ("default = 0", f"default{'.a' * 20_000} = 0", "more than 8 deep"),
        ("range = [0, 4]", "range = [−1, 4]", "plain minus sign"),
        ("range = [0, 4]", "range = [0 4]", "A comma"),
        ("success = true", "success = True", "lower case"),
        ("[[tests]]", "[[tests]", "brackets are not closed"),
        ('"A friend" = 1', "A friend = 1", "put it in quotes"),
        ('"A friend" = 1', '"A friend" = 1,', "no comma before the }"),
        ('"highest(pool)" }', '"highest(pool)"\n}', "on one line"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_what_is_not_toml_is_named_by_its_cause(old, new, words):
    (mistake,) = mistakes_in(edited(old, new))
    assert (mistake.line, mistake.path) == (line_with(old, LANTERN_STREET), ())
    assert words in mistake.message


def test_every_line_with_curly_quotes_is_named_at_once():
    text = edited('"Clean"', "‘Clean’", edited('"Talent"', "“Talent”"))
    assert [each.line for each in mistakes_in(text)] == [line_with(q, text) for q in "“‘"]


def test_brackets_left_open_are_not_taken_for_deep_ones():
    (mistake,) = mistakes_in("".join(f"key{n} = [0, 4\n" for n in range(20)))
    assert (mistake.line, "closing ]" in mistake.message) == (2, True)


def test_a_file_in_another_encoding_is_refused_at_its_first_odd_letter():
    with pytest.raises(RulebookError, match=r"Line 7: .* UTF-8"):
        decode(edited("Talent", "Fähigkeit").encode("cp1252"))


def test_the_limit_is_64_kb_of_utf_8_whatever_the_line_ends():
    full = LANTERN_STREET + "\n" * (limits.FILE_SIZE - len(LANTERN_STREET))
    assert read(decode(full.replace("\n", "\r\n").encode("utf-16"))).name == "Lantern Street"
    assert "at most 64 KB" in mistakes_in(full[:-2] + "#é")[0].message
    with pytest.raises(RulebookError, match="at most 64 KB"):
        decode(b"\xff" * 300_000)


def test_lines_are_found_in_every_way_of_writing_toml():
    text = '''# [not.a.heading]
a."b.c" = """
[nor.this] \\""" = ""
"""""
'd' = [ # ]
  1979-05-27 07:32:00.5,
  [ '\\', "]" ],

  { "\\u0065".f = 1.5 },
]
[[g]]
[[g.h]]
[[g]]
[ g . i ]
[[g.h]]
[[g.h]]
j = \'\'\'it's\'\'\''''
    lines = lines_of(text)
    assert lines[("a", "b.c")] == 2
    assert [lines["d", *rest] for rest in ([], [0], [1, 1], [2, "e", "f"])] == [5, 6, 7, 9]
    assert [lines["g", *rest] for rest in ([0, "h", 0], [1], [1, "i"])] == [12, 13, 14]
    assert lines["g", 1, "h", 1, "j"] == 17
    assert set(lines) == set(paths_in(tomllib.loads(text)))


def paths_in(value, path=()):
    steps = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for step in steps:
        yield (*path, step)
        yield from paths_in(value[step], (*path, step))


@pytest.mark.parametrize("key", games.GAMES)
def test_every_key_of_a_shipped_game_is_on_the_line_found_for_it(key):
    text = games.text(key)
    lines, written = lines_of(text), text.split("\n")
    assert set(lines) == set(paths_in(tomllib.loads(text)))
    assert all(path[-1] in written[n - 1] for path, n in lines.items() if isinstance(path[-1], str))


def test_a_test_may_say_how_it_is_played():
    test = 'dice = { g = "1d6" }\nresults = [{ outcome = "yes" }]'
    for line, text in ("", ""), ('text = " Roll high. "\n', "Roll high."):
        assert [each.text for each in read(book_with(line + test)).tests.values()] == [text]
