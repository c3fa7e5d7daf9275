"""Each case makes one slip in a sound rulebook, and must hear of that slip and no other."""

import pytest

from engine.rulebooks import RulebookError, limits, read
from tests.engine.rulebooks.examples import LANTERN_STREET, edited, line_with, mistakes_in

NAME = 'name = "Lantern Street"'
START = 'start = ["Sneak", "Bluff", "Scrap"]'
POOL = 'pool = "(max(1, rating + help))d8"'
BEST = 'best = "highest(pool)"'
WHEN = '"best >= difficulty + 2"'
HELP = 'options = { None = 0, "A friend" = 1 }'
REROLL = "reroll = true"
LIST = '\n[[lists]]\nrange = [0, 1]\nlabel = "Gear"\nkey = '
OUTCOME = '[[outcomes]]\ntone = "bad"\nsuccess = false\n{}\n[[tests]]'
CHOICE = '[[tests.choices]]\nlabel = "Extra"\nrange = [0, 1]\nkey = "{}"\n[tests.opposed]'


def many(pattern, count):
    return ", ".join(pattern.format(n) for n in range(count))


# What is replaced and by what, the mistake's path, and a part of its message.
KEYS_AND_TYPES = [
    ("format = 1", "format = 0", "format", "Write format = 1"),
    ("format = 1", 'format = "1"', "format", "a whole number, without quotes"),
    ("format = 1", "format = true", "format", "a whole number"),
    ("format = 1", "", "format", "needs “format”"),
    (NAME, 'nmae = "Lantern"', "nmae", "Did you mean “name”?"),
    (NAME, 'Name = "Lantern"', "Name", "Did you mean “name”?"),
    (NAME, "name = 7", "name", "text in quotes"),
    (NAME, 'name = " \\u200b"', "name", "cannot be blank"),
    (NAME, 'name = "a\\u0000b"', "name", "control character here (U+0000)"),
    ("summary =", "colour =", "colour", "Choose from: format, name, summary"),
    ("[[lists]]", "[[list]]", "list", "Did you mean “lists”?"),
    ("[[tests]]", "[tests]", "tests", "two brackets: [[tests]]"),
    ("[points]", "[[points]]", "points", "must be a table"),
    ('tone = "good"', 'tone = "god"', "outcomes.0.tone", "Did you mean “good”?"),
    ("success = true", 'success = "yes"', "outcomes.0.success", "true or false"),
    ("range = [0, 4]", "range = [4, 0]", "lists.0.range", "lower number comes first"),
    ("range = [0, 4]", "range = 4", "lists.0.range", "such as [0, 5]"),
    ("range = [0, 4]", "range = [0, 1, 2]", "lists.0.range", "such as [0, 5]"),
    ("range = [0, 4]", "range = [0, 4.5]", "lists.0.range.1", "a whole number"),
    ("default = 0", "default = 5", "lists.0.default", "5, is outside the range, 0 to 4"),
    ("default = 5", "default = 1", "tests.0.choices.0.default", "outside the range, 2 to 8"),
    (START, 'start = "Sneak"', "lists.0.start", "[square brackets]"),
    (START, 'start = ["Sneak", 3]', "lists.0.start.1", "Each entry of “start” must be text"),
    (START, 'counters = ["Health"]', "lists.0.counters", "move it up to the top of the file"),
    ('{ outcome = "caught" }', '"caught"', "tests.0.results.2", "must be a table"),
    ('picks = ["skill"]', 'picks = ["skills"]', "tests.0.picks.0", "Did you mean “skill”?"),
    (HELP, "options = {}", "tests.0.choices.1.options", "at least one option"),
    (HELP, 'options = { None = "0" }', "tests.0.choices.1.options.None", "a whole number"),
    (HELP, f'default = "a friend"\n{HELP}', "tests.0.choices.1.default", "mean “A friend”?"),
]

NAMES = [
    ('key = "action"', 'key = "My Action"', "tests.0.key", "such as “my_action”"),
    ('key = "action"', 'key = ""', "tests.0.key", "cannot be a key"),
    (START, 'start = ["Sneak", " SNEAK"]', "lists.0.start.1", "already an entry"),
    (HELP, "options = { None = 0, none = 1 }", "tests.0.choices.1.options.none", "already an"),
    ('label = "Messy"', 'label = "clean"', "outcomes.1.label", "already an outcome called"),
    ('label = "Help"', 'label = "Difficulty"', "tests.0.choices.1.label", "already a choice"),
    ('"Slip away"', '"Try again"', "points.uses.1.label", "already a use"),
    (NAME, f'counters = ["HP", "hp"]\n{NAME}', "counters.1", "already a counter"),
    (BEST, f'{BEST}, pool = "1"', "tests.0.values.pool", "already the name of some dice"),
    (BEST, f'{BEST}, help = "1"', "tests.0.values.help", "already a choice’s key"),
    (BEST, f'{BEST}, skill = "1"', "tests.0.values.skill", "already a list’s key"),
    (BEST, f'{BEST}, rating = "1"', "tests.0.values.rating", "already means something"),
    (BEST, f'{BEST}, not = "1"', "tests.0.values.not", "already means something"),
    (BEST, f'{BEST}, a-b = "1"', "tests.0.values.a-b", "with an underscore"),
    (BEST, 'Best = "highest(pool)"', "tests.0.values.Best", "such as “best”"),
]

FORMULAS = [
    (WHEN, '"best >= dificulty"', "tests.0.results.0.when", "Did you mean “difficulty”?"),
    (WHEN, '"best >= zzz"', "tests.0.results.0.when", "Choose from: rating, modifier, skill"),
    (WHEN, '"best + 2"', "tests.0.results.0.when", "expected a condition"),
    (WHEN, '"best > 2 and pool"', "tests.0.results.0.when", "at “pool”: expected a condition"),
    (WHEN, '"best >="', "tests.0.results.0.when", "at its end"),
    (WHEN, '"1 < best < 4"', "tests.0.results.0.when", "two things at a time"),
    (WHEN, '"best >= 1d6"', "tests.0.results.0.when", "dice are thrown under"),
    (WHEN, '"best >= d6"', "tests.0.results.0.when", "go in “dice”"),
    (WHEN, '"best > other.best"', "tests.0.results.0.when", "only “opposed” can use"),
    (WHEN, '" "', "tests.0.results.0.when", "is empty"),
    (WHEN, "true", "tests.0.results.0.when", "text in quotes"),
    (WHEN, '"best >\\u001f 1"', "tests.0.results.0.when", "U+001F"),
    ("count(pool == 8)", "pool == 8", "tests.0.amount", "expected a number"),
    ("count(pool == 8)", "count(pool)", "tests.0.amount", "count(pool >= 5)"),
    ("best - other.best", "best > other.best", "tests.0.opposed.margin", "expected a number"),
    ("best - other.best", "best - other.bets", "tests.0.opposed.margin", "mean “other.best”?"),
    (BEST, 'best = "highest(rating)"', "tests.0.values.best", "expected dice"),
    (BEST, 'best = "hihgest(pool)"', "tests.0.values.best", "“hihgest” is not a function"),
    (BEST, 'best = "best + 1"', "tests.0.values.best", "uses itself, in a circle"),
    (BEST, 'best = "top", top = "highest(pool)"', "tests.0.values.best", "comes after it"),
    (BEST, 'best = "top", top = "rating"', "tests.0.values.best", "comes after it"),
    (POOL, 'pool = "(best)d8"', "tests.0.dice.pool", "known only after the throw"),
    (POOL, 'pool = "(pool)d8"', "tests.0.dice.pool", "known only after the throw"),
    (POOL, 'pool = "rating"', "tests.0.dice.pool", "throws no dice"),
    (POOL, 'pool = "101d8"', "tests.0.dice.pool", "100 dice"),
    (POOL, 'pool = "1d1!"', "tests.0.dice.pool", "never stop"),
    (POOL, 'pool = "(other.rating)d8"', "tests.0.dice.pool", "only “opposed” can use"),
    (POOL, 'pool = "rating d8"', "tests.0.dice.pool", "(rating)d8"),
]

RESULTS_AND_POINTS = [
    ('outcome = "messy"', 'outcome = "mesy"', "tests.0.results.1.outcome", "mean “messy”?"),
    ('outcome = "messy"', 'outcome = "Messy"', "tests.0.results.1.outcome", "mean “messy”?"),
    ('"caught" }', '"caught", when = "best < 9" }', "tests.0.results.2.when", "The last result"),
    (f", when = {WHEN}", "", "tests.0.results.0.when", "can never come up"),
    (REROLL, "reroll = false", "points.uses.0.reroll", "would do nothing"),
    (REROLL, "add = 0", "points.uses.0.add", "would do nothing"),
    (REROLL, "add = 1, reroll = true", "points.uses.0", "exactly one thing"),
    (f", {REROLL}", "", "points.uses.0", "exactly one thing"),
    (', to = "messy"', "", "points.uses.1.to", "needs “from” and “to”"),
    ('to = "messy"', 'to = "caught"', "points.uses.1.to", "the same outcome"),
    ('to = "messy"', 'to = "free"', "points.uses.1.to", "Choose from: clean, messy, caught"),
]

LIMITS = [
    (NAME, f'name = "{"x" * 101}"', "name", "101 characters, and may have 100"),
    ('"Clean"', f'"{"x" * 61}"', "outcomes.0.label", "may have 60"),
    ("You do it, at a price.", "x" * 2001, "outcomes.1.text", "may have 2,000"),
    ('key = "action"', f'key = "{"x" * 25}"', "tests.0.key", "up to 24"),
    ("range = [0, 4]", "range = [0, 10001]", "lists.0.range.1", "to 10,000"),
    ("range = [0, 4]", f"range = [0, 0x{'f' * 9000}]", "lists.0.range.1", "to 10,000"),
    (REROLL, "add = 201", "points.uses.0.add", "to 200"),
    (START, "start = [" + many('"T{}"', 201) + "]", "lists.0.start", "may have 200"),
    ('["skill"]', "[" + many('"skill"', 5) + "]", "tests.0.picks", "may have 4"),
    (HELP, "options = {" + many("o{} = 1", 31) + "}", "tests.0.choices.1.options", "may have 30"),
    (BEST, f"{BEST}, " + many("v{} = 1", 30), "tests.0.values", "may have 30"),
    (WHEN, f'"{"(" * 11}1{")" * 11} > 0"', "tests.0.results.0.when", "at most 10 deep"),
    (WHEN, f'"{"1+" * 600}1 > 0"', "tests.0.results.0.when", "1,000 characters"),
]


def dotted(path):
    return ".".join(map(str, path))


@pytest.mark.parametrize(
    ("old", "new", "path", "words"),
    [
        pytest.param(*case, id=f"{case[2]}: {case[3]}")
        for case in (*KEYS_AND_TYPES, *NAMES, *FORMULAS, *RESULTS_AND_POINTS, *LIMITS)
    ],
)
def test_one_slip_is_one_mistake(old, new, path, words):
    (mistake,) = mistakes_in(edited(old, new))
    assert (mistake.line, dotted(mistake.path)) == (line_with(old, LANTERN_STREET), path)
    assert words in mistake.message


@pytest.mark.parametrize(
    ("old", "new", "path", "words"),
    [
        (START, f'{START}{LIST}"skill"', "lists.1.key", "already a list with the key"),
        (START, f'{START}{LIST}"test"', "lists.1.key", "The site itself uses"),
        (START, f'{START}{LIST}"d6"', "lists.1.key", "would be read as dice"),
        (START, f'{START}{LIST}"modifier"', "lists.1.key", "already means something"),
        (START, f'{START}{LIST}"skill_4"', "lists.1.key", "another pick from “skill”"),
        ("[tests.opposed]", CHOICE.format("skill_2"), "tests.0.choices.2.key", "another pick"),
        ("[tests.opposed]", CHOICE.format("w20"), "tests.0.choices.2.key", "read as dice"),
        ("[tests.opposed]", CHOICE.format("saved"), "tests.0.choices.2.key", "The site itself"),
        ("[tests.opposed]", CHOICE.format("skill"), "tests.0.choices.2.key", "a list’s key"),
        ("[tests.opposed]", CHOICE.format("help"), "tests.0.choices.2.key", "a choice’s key"),
        (
            "[[tests]]",
            OUTCOME.format('label = "Again"\nkey = "clean"'),
            "outcomes.3.key",
            "already an outcome with the key",
        ),
        (
            "[[tests]]",
            OUTCOME.format(f'label = "Long"\nkey = "{"x" * 33}"'),
            "outcomes.3.key",
            "up to 32",
        ),
    ],
)
def test_a_key_that_cannot_be_had(old, new, path, words):
    text = edited(old, new)
    (mistake,) = mistakes_in(text)
    assert (dotted(mistake.path), words in mistake.message) == (path, True)
    assert text.split("\n")[mistake.line - 1] in new.split("\n")
    assert text.split("\n")[mistake.line - 1].startswith("key = ")


def test_a_missing_key_is_at_the_heading_that_lacks_it():
    (mistake,) = mistakes_in(edited('tone = "mixed"\n', ""))
    assert mistake.line == line_with('key = "messy"', LANTERN_STREET) - 1
    assert (mistake.path, mistake.message) == (
        ("outcomes", 1, "tone"),
        "This outcome needs “tone”.",
    )


@pytest.mark.parametrize("new", ["", f"{HELP}\nrange = [0, 1]"])
def test_a_choice_is_a_range_or_options(new):
    (mistake,) = mistakes_in(edited(HELP, new))
    assert mistake.path == ("tests", 0, "choices", 1)
    assert "either a range" in mistake.message


def test_a_tests_key_below_a_choices_heading_is_sent_back_up():
    text = edited("default = 5", 'amount = "1"', edited("amount =", "# amount ="))
    (mistake,) = mistakes_in(text)
    assert mistake.message.endswith("It is the test’s: move it up to its own heading.")


def test_one_list_is_the_skills():
    (mistake,) = mistakes_in(LANTERN_STREET.replace('"skill"', '"talent"'))
    assert (mistake.line, mistake.path) == (line_with("[[lists]]", LANTERN_STREET), ("lists",))
    assert 'key = "skill"' in mistake.message


def test_the_lists_share_one_limit():
    start = "start = [" + many('"T{}"', limits.TRAITS - 2) + "]"
    (mistake,) = mistakes_in(edited(START, f'{START}{LIST}"gear"\n{start}'))
    assert mistake.message == "The lists may hold 200 entries in all."


def test_a_circle_is_spelled_out_once():
    (mistake,) = mistakes_in(edited(BEST, 'best = "a", a = "b", b = "best"'))
    assert "in a circle: best → a → b → best" in mistake.message


def test_a_retired_outcome_is_refused_wherever_it_is_still_used():
    mistakes = mistakes_in(edited('label = "Caught"', 'label = "Caught"\nretired = true'))
    assert [dotted(mistake.path) for mistake in mistakes] == [
        "tests.0.results.2.outcome",
        "tests.0.opposed.results.2.outcome",
        "points.uses.1.from",
    ]
    assert all("“caught” is retired" in mistake.message for mistake in mistakes)


def test_a_newer_format_is_not_read_any_further():
    (mistake,) = mistakes_in(edited("format = 1", "format = 2\ndecks = 3"))
    assert "newer format" in mistake.message


def test_all_mistakes_come_at_once_from_the_top_down():
    slips = {
        'to = "messy"': 'to = "free"',
        WHEN: '"bset >= dificulty"',
        "default = 0": "default = 9",
        'tone = "bad"': 'tone = "dire"',
    }
    text = LANTERN_STREET
    for old, new in slips.items():
        text = edited(old, new, text)
    with pytest.raises(RulebookError) as refusal:
        read(text)
    lines = sorted(line_with(old, LANTERN_STREET) for old in (*slips, WHEN))
    assert [mistake.line for mistake in refusal.value.mistakes] == lines
    assert str(refusal.value).startswith(f"Line {lines[0]}: The default, 9, is outside")


def test_past_a_hundred_mistakes_the_rest_wait():
    mistakes = mistakes_in("".join(f"key{n} = 1\n" for n in range(5000)))
    assert len(mistakes) == limits.MISTAKES + 1
    assert "more than 100 mistakes" in mistakes[-1].message


def test_a_message_stays_short_and_printable_whatever_it_repeats():
    mistakes = mistakes_in(edited('key = "clean"', f'key = "\\u001b[2J{"x" * 9000}"'))
    assert any("Choose from: �[2Jxx" in mistake.message for mistake in mistakes)
    assert all(each.message.isprintable() and len(each.message) < 400 for each in mistakes)
