"""Each of a rulebook's tests and points, as its rules page tells them."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.rules_page.telling import Teller, case_by_case, titled
from campaigns.systems.values import number, signed, written_range
from engine.language import tree
from engine.rulebooks import Choice, Outcome, PointUse, Rulebook, Test
from engine.rulebooks.tests import Result

Lines = list[tuple[str, str]]  # Each a name, and what it is.


@dataclass(frozen=True)
class ToldTest:
    key: str
    label: str
    text: str
    rating: str
    choices: Lines
    dice: Lines
    values: Lines
    amount: str
    results: list[tuple[Outcome, str]]
    # In a contest.
    opposed_results: list[tuple[Outcome, str]]
    margin: str
    opposed_amount: str


def told_tests(book: Rulebook) -> list[ToldTest]:
    return [_Explainer(book, test).told() for test in book.tests.values()]


def told_rating(book: Rulebook, test: Test) -> str:
    return " + ".join([*(book.lists[key].label for key in test.picks), "modifiers"])


def told_points(book: Rulebook) -> Lines:
    return [(use.label, told_use(book, use)) for use in book.points.uses] if book.points else []


class _Explainer:
    def __init__(self, book: Rulebook, test: Test) -> None:
        self.book, self.test = book, test
        self.teller = Teller(book, test)

    def told(self) -> ToldTest:
        test, opposed = self.test, self.test.opposed
        has_own_amount = opposed and opposed.amount != test.amount
        return ToldTest(
            test.key,
            test.label,
            test.text,
            rating=told_rating(self.book, test),
            choices=[(choice.label, self._choice(choice)) for choice in test.choices.values()],
            dice=[(titled(name), self._words(node)) for name, node in test.dice.items()],
            values=[(titled(name), self._words(node)) for name, node in test.values.items()],
            amount=self._words(test.amount),
            results=self._results(test.results),
            opposed_results=self._results(opposed.results if opposed else ()),
            margin=self._words(opposed.margin if opposed else None),
            opposed_amount=self._words(opposed.amount if opposed and has_own_amount else None),
        )

    def _results(self, results: Sequence[Result]) -> list[tuple[Outcome, str]]:
        return [(self.book.outcomes[each.outcome], self._words(each.when)) for each in results]

    def _words(self, node: tree.Node | None) -> str:
        return case_by_case(self.teller.words(node)) if node else ""

    def _choice(self, choice: Choice) -> str:
        who = "Each side chooses" if choice.per_side else "Chosen once for the test:"
        if not choice.options:
            numbers = written_range(choice.numbers[0], choice.numbers[-1])
            return f"{who} {numbers}. Usually {number(choice.default)}."
        numbered = (f"{name} ({number(value)})" for name, value in choice.options.items())
        *others, last = numbered if self.teller.shows_numbers_of(choice) else choice.options
        options = f"{', '.join(others)} or {last}" if others else last
        return f"{who} {options}. Usually {choice.default_option}."


def told_use(book: Rulebook, use: PointUse) -> str:
    if use.reroll:
        return "Throw your dice again. The new roll stands."
    if use.add:
        return f"{signed(use.add)} to your rating, with the same dice."
    return (
        f"Turns {book.outcomes[use.from_outcome].label} into {book.outcomes[use.to_outcome].label}."
    )
