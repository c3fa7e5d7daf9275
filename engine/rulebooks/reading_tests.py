"""Reads a rulebook's `[[tests]]`."""

from collections.abc import Mapping

from engine.language import Kind, Node
from engine.rulebooks import limits
from engine.rulebooks.formulas import Formulas
from engine.rulebooks.mistakes import advice, quoted
from engine.rulebooks.names import (
    TAKEN_FROM_CHOICES,
    check_apart_from_picks,
    formula_name,
    input_key,
)
from engine.rulebooks.parts import MODIFIER, RATING, Choice, Outcome, TraitList
from engine.rulebooks.sections import Distinct, Field, Section, Shape, default_within
from engine.rulebooks.tests import Opposed, Result, Test

TEST = Shape(
    "test",
    ("key", "label", "dice", "results"),
    ("text", "picks", "values", "amount", "choices", "opposed"),
)
CHOICE = Shape("choice", ("key", "label"), ("range", "options", "default", "per_side"))
OPPOSED = Shape("opposed test", ("results",), ("margin", "amount"))
RESULT = Shape("result", ("outcome",), ("when",))


def read_tests(
    top: Section, lists: Mapping[str, TraitList], outcomes: Mapping[str, Outcome]
) -> dict[str, Test]:
    keys, labels = Distinct("a test with the key"), Distinct("a test called")
    tests = {}
    for section in top.sections("tests", TEST, limits.TESTS):
        key, label = keys.key(section["key"]), labels.label(section["label"])
        tests[key] = _TestReader(section, lists, outcomes).test(key, label)
    return tests


def outcome_key(field: Field, outcomes: Mapping[str, Outcome]) -> str:
    key = field.of_type(str)
    if key is None:
        return ""
    if key not in outcomes:
        labelled = (each.key for each in outcomes.values() if each.label.lower() == key.lower())
        hint = advice(next(labelled, key), (k for k, each in outcomes.items() if not each.retired))
        field.refuse(f"None of the [[outcomes]] has the key {quoted(key)}. {hint}")
    elif outcomes[key].retired:
        field.refuse(f"The outcome {quoted(key)} is retired. Use another, or bring it back.")
    return key


class _TestReader:
    def __init__(
        self, section: Section, lists: Mapping[str, TraitList], outcomes: Mapping[str, Outcome]
    ) -> None:
        self.section, self.lists, self.outcomes = section, lists, outcomes
        self.meanings = dict.fromkeys(lists, "a list’s key")  # Of each name that is taken.
        self.choices = self._choices()
        self.defaults = dict.fromkeys((RATING, MODIFIER, *lists), 0)
        self.defaults |= {key: choice.default for key, choice in self.choices.items()}
        if section["dice"].value == {}:
            section["dice"].refuse('A test needs some dice, such as dice = { roll = "2d6" }.')
        self.formulas = Formulas(
            self.defaults,
            dice=self._named(section["dice"], limits.GROUPS, "the name of some dice"),
            values=self._named(section["values"], limits.VALUES, "a value’s name"),
        )

    def test(self, key: str, label: str) -> Test:
        picks = self.section["picks"].items(limits.PICKS)
        amount = self.formulas.read(self.section["amount"], Kind.NUMBER)
        return Test(
            key,
            label,
            picks=tuple(each.one_of(self.lists, "a list’s key") for each in picks),
            choices=self.choices,
            defaults=self.defaults,
            dice=self.formulas.dice,
            values=self.formulas.values,
            amount=amount,
            results=self._results(self.section, opposed=False),
            opposed=self._opposed(amount),
            ranking=tuple(self.outcomes),
            text=self.section["text"].text(limits.TEXT_LENGTH),
        )

    def _is_free(self, name: str, field: Field, meaning: str) -> bool:
        if name in self.meanings:
            if name:
                field.refuse(f"{quoted(name)} is already {self.meanings[name]}. Choose another.")
            return False
        self.meanings[name] = meaning
        return True

    def _choices(self) -> dict[str, Choice]:
        labels, choices = Distinct("a choice called"), {}
        for section in self.section.sections("choices", CHOICE, limits.CHOICES):
            choice = _choice(section, labels)
            check_apart_from_picks(section["key"], self.lists)
            if self._is_free(choice.key, section["key"], "a choice’s key"):
                choices[choice.key] = choice
        return choices

    def _named(self, table: Field, most: int, meaning: str) -> dict[str, Field]:
        fields = {}
        for written, field in table.entries(most).items():
            name = formula_name(field.as_text(written))
            if name not in (RATING, MODIFIER) and self._is_free(name, field, meaning):
                fields[name] = field
        return fields

    def _results(self, holder: Section, *, opposed: bool) -> tuple[Result, ...]:
        if holder["results"].value == []:
            holder["results"].refuse("There must be at least one result.")
        sections = holder.sections("results", RESULT, limits.RESULTS)
        for section in sections[:-1]:
            if section.fields and not section["when"]:
                section["when"].refuse(
                    "This result has no “when”, so those after it can never come up. "
                    "Give it one, or move it to the end."
                )
        if sections and sections[-1]["when"]:
            sections[-1]["when"].refuse(
                "The last result is for when no other holds, so it has no “when”. "
                "Remove this one, or add a last result without one."
            )
        return tuple(
            Result(
                outcome_key(section["outcome"], self.outcomes),
                self.formulas.read(section["when"], Kind.CONDITION, opposed=opposed),
            )
            for section in sections
        )

    def _opposed(self, usual_amount: Node | None) -> Opposed | None:
        section = self.section.section("opposed", OPPOSED)
        if section is None:
            return None
        return Opposed(
            self._results(section, opposed=True),
            margin=self.formulas.read(section["margin"], Kind.NUMBER, opposed=True),
            amount=self.formulas.read(section["amount"], Kind.NUMBER, opposed=True) or usual_amount,
        )


def _choice(section: Section, labels: Distinct) -> Choice:
    key, label = input_key(section["key"], TAKEN_FROM_CHOICES), labels.label(section["label"])
    per_side = section["per_side"].flag()
    if section.fields and bool(section["range"]) == bool(section["options"]):
        section.field.refuse(
            "A choice has either a range, such as range = [1, 10], or named options, such as "
            "options = { Easy = 5, Hard = 10 }."
        )
        return Choice(key, label, 0)
    if not section["options"]:
        numbers = section["range"].numbers()
        return Choice(key, label, default_within(numbers, section["default"]), per_side, numbers)
    options = _options(section["options"])
    name = section["default"].one_of(options, "one of its options") or next(iter(options), "")
    return Choice(key, label, options.get(name, 0), per_side, options=options, default_option=name)


def _options(table: Field) -> dict[str, int]:
    if table.value == {}:
        table.refuse("Name at least one option, as in options = { Easy = 5, Hard = 10 }.")
    names = Distinct("an option called")
    return {
        names.label(field.as_text(name)): field.number() or 0
        for name, field in table.entries(limits.OPTIONS).items()
    }
