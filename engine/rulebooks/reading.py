"""From a rulebook's text to a `Rulebook`, or to everything that is wrong with it."""

from collections.abc import Mapping
from typing import cast

from engine.rulebooks import limits
from engine.rulebooks.book import Rulebook
from engine.rulebooks.lines import lines_of
from engine.rulebooks.mistakes import Mistakes
from engine.rulebooks.names import TAKEN_FROM_LISTS, check_apart_from_picks, input_key
from engine.rulebooks.parts import SKILL, THREADS, TONES, Outcome, Points, PointUse, Tone, TraitList
from engine.rulebooks.reading_tests import outcome_key, read_tests
from engine.rulebooks.sections import Distinct, Field, Section, Shape, default_within
from engine.rulebooks.source import load, tidy

BOOK = Shape(
    "rulebook", ("format", "name"), ("summary", "counters", "lists", "outcomes", "tests", "points")
)
LIST = Shape("list", ("key", "label", "range"), ("plural", "default", "start"))
OUTCOME = Shape("outcome", ("key", "label", "tone", "success"), ("text", "retired", "thread"))
POINTS = Shape("table of points", ("label", "uses"))
USE = Shape("use", ("label",), ("add", "reroll", "from", "to"))


def read(text: str) -> Rulebook:
    """Raises `RulebookError`, and nothing else, whatever the text."""
    text = tidy(text)
    tables = load(text)
    mistakes = Mistakes(lines_of(text))
    file = Field(tables, (), mistakes)
    _check_format(file.inner("format", tables.get("format")))
    top = Section(file, BOOK)
    lists, outcomes = _lists(top), _outcomes(top)
    counters = Distinct("a counter called")
    book = Rulebook(
        name=top["name"].label(limits.NAME_LENGTH),
        summary=top["summary"].line(limits.SUMMARY_LENGTH),
        lists=lists,
        counters=tuple(
            counters.label(item, limits.NAME_LENGTH)
            for item in top["counters"].items(limits.COUNTERS)
        ),
        outcomes=outcomes,
        tests=read_tests(top, lists, outcomes),
        points=_points(top, outcomes),
    )
    mistakes.raise_any()
    return book


def _check_format(field: Field) -> None:
    number = field.of_type(int)
    if number is not None and number > limits.FORMAT:
        field.refuse(
            f"This rulebook is in a newer format. This site reads format {limits.FORMAT}, "
            "so ask its host to update Rollbook."
        )
        field.mistakes.raise_any()  # What a newer format adds is no mistake.
    elif number not in (None, limits.FORMAT):
        field.refuse(f"There is no such format. Write format = {limits.FORMAT}.")


def _lists(top: Section) -> dict[str, TraitList]:
    keys, labels = Distinct("a list with the key"), Distinct("a list called")
    lists: dict[str, TraitList] = {}
    sections = top.sections("lists", LIST, limits.LISTS)
    for section in sections:
        key = keys.add(input_key(section["key"], TAKEN_FROM_LISTS), section["key"])
        label, numbers = labels.label(section["label"]), section["range"].numbers()
        names = Distinct("an entry of this list called")
        start = section["start"].items(limits.TRAITS)
        trait_list = TraitList(
            key,
            label,
            plural=section["plural"].label() or _plural(label),
            numbers=numbers,
            default=default_within(numbers, section["default"]),
            start=tuple(names.label(item, limits.NAME_LENGTH) for item in start),
        )
        before = sum(len(each.start) for each in lists.values())
        if max(before, len(start)) <= limits.TRAITS < before + len(start):
            section["start"].refuse(f"The lists may hold {limits.TRAITS} entries in all.")
        lists.setdefault(key, trait_list)
    for section in sections:
        check_apart_from_picks(section["key"], lists)
    if SKILL not in lists:
        top["lists"].refuse(f'One of the [[lists]] needs key = "{SKILL}". Its label is up to you.')
    return lists


def _plural(label: str) -> str:
    if label.endswith("y") and label[-2:-1] not in "aeiou":
        return f"{label[:-1]}ies"
    if label.endswith(("ch", "sh", "x")):
        return f"{label}es"
    return label if label.endswith("s") or not label.isascii() else f"{label}s"


def _outcomes(top: Section) -> dict[str, Outcome]:
    keys, labels = Distinct("an outcome with the key"), Distinct("an outcome called")
    outcomes: dict[str, Outcome] = {}
    for section in top.sections("outcomes", OUTCOME, limits.OUTCOMES):
        outcome = Outcome(
            key=keys.key(section["key"], limits.OUTCOME_KEY_LENGTH),
            label=labels.label(section["label"]),
            tone=cast(Tone, section["tone"].one_of(TONES, "a tone")),
            success=section["success"].flag(),
            text=section["text"].text(limits.TEXT_LENGTH),
            retired=section["retired"].flag(),
            thread=_thread(section["thread"]),
        )
        outcomes.setdefault(outcome.key, outcome)
    return outcomes


def _thread(field: Field) -> str:
    """A blank asks for none, which is how the editor takes one away."""
    return "" if field.value == "" else field.one_of(THREADS, "a kind of thread")


def _points(top: Section, outcomes: Mapping[str, Outcome]) -> Points | None:
    points = top.section("points", POINTS)
    if points is None:
        return None
    if points["uses"].value == []:
        points["uses"].refuse("Give the points at least one use, or remove [points].")
    labels = Distinct("a use called")
    uses = points.sections("uses", USE, limits.POINT_USES)
    return Points(points["label"].label(), tuple(_use(each, labels, outcomes) for each in uses))


def _use(section: Section, labels: Distinct, outcomes: Mapping[str, Outcome]) -> PointUse:
    add, reroll, before, after = (section[key] for key in USE.optional)
    use = PointUse(
        labels.label(section["label"]),
        add=add.number(limits.ADD_SIZE) or 0,
        reroll=reroll.flag(),
        from_outcome=outcome_key(before, outcomes),
        to_outcome=outcome_key(after, outcomes),
    )
    if section.fields and sum(map(bool, (add, reroll, before or after))) != 1:
        section.field.refuse(
            "A use does exactly one thing: add = a number, reroll = true, or “from” with “to”."
        )
    elif bool(before) != bool(after):
        (after if before else before).refuse("A use that changes an outcome needs “from” and “to”.")
    elif use.to_outcome and use.to_outcome == use.from_outcome:
        after.refuse("“from” and “to” are the same outcome, so this use would do nothing.")
    elif reroll.value is False:
        reroll.refuse("With reroll = false this use would do nothing.")
    elif type(add.value) is int and add.value == 0:
        add.refuse("With add = 0 this use would do nothing.")
    return use
