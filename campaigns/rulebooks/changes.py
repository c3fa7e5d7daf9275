"""What differs between two rulebooks, in a GM's words."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Protocol, TypeVar

from campaigns.rulebooks.wording import TONE_NAMES
from campaigns.rules_page.explaining import told_use
from campaigns.rules_page.telling import Teller, titled
from campaigns.systems.values import number, span
from campaigns.text import listed
from engine.language import Node
from engine.rulebooks import Choice, Outcome, Points, Result, Rulebook, Test, TraitList


class Labelled(Protocol):
    @property
    def label(self) -> str: ...


Part = TypeVar("Part", bound=Labelled)


def changes_between(old: Rulebook, new: Rulebook) -> Iterator[str]:
    """Nothing, if they differ only in comments and layout."""
    yield from _was("The game is now called", f"“{old.name}”", f"“{new.name}”")
    if old.summary != new.summary:
        yield f"The summary is now “{new.summary}”" if new.summary else "The summary is gone."
    yield from _parts("test", old.tests, new.tests, partial(changes_to_test, new))
    yield from _parts("outcome", old.outcomes, new.outcomes, _outcome)
    yield from _parts("list", old.lists, new.lists, _list)
    yield from _names("The starting counters", old.counters, new.counters)
    yield from _points(new, old.points, new.points)


def _was(subject: str, before: str, after: str) -> Iterator[str]:
    if before != after:
        yield f"{subject} {after} (was {before})."


def _parts(
    noun: str,
    old: Mapping[str, Part],
    new: Mapping[str, Part],
    compare: Callable[[Part, Part], Iterator[str]],
) -> Iterator[str]:
    """Parts are the same by their keys, whatever they are called."""
    for key, part in new.items():
        if key not in old:
            yield f"The {noun} “{part.label}” is new."
            continue
        if old[key].label != part.label:
            yield f"The {noun} “{old[key].label}” is now called “{part.label}”."
        yield from compare(old[key], part)
    yield from (f"The {noun} “{part.label}” is gone." for k, part in old.items() if k not in new)
    if [key for key in old if key in new] != [key for key in new if key in old]:
        yield f"The order is now: {listed(part.label for part in new.values())}."


def _names(subject: str, old: Sequence[str], new: Sequence[str]) -> Iterator[str]:
    if added := [name for name in new if name not in old]:
        yield f"{subject} gain {listed(added)}."
    if removed := [name for name in old if name not in new]:
        yield f"{subject} lose {listed(removed)}."


def _outcome(old: Outcome, new: Outcome) -> Iterator[str]:
    name = f"“{new.label}”"
    yield from _was(f"The tone of {name} is now", TONE_NAMES[old.tone], TONE_NAMES[new.tone])
    if old.success != new.success:
        yield f"{name} now counts as a {'success' if new.success else 'failure'}."
    if old.text != new.text:
        yield f"{name} now says “{new.text}”" if new.text else f"{name} has no text now."
    if old.thread != new.thread:
        noted = f"now has the GM note a {new.thread}" if new.thread else "opens no thread now"
        yield f"{name} {noted}."
    if old.retired != new.retired:
        yield f"{name} is {'retired' if new.retired else 'in play again'}."


def _list(old: TraitList, new: TraitList) -> Iterator[str]:
    if old.label == new.label and old.plural != new.plural:
        yield f"{old.plural} are now called {new.plural}."
    yield from _was(f"{new.plural} now run from", span(old.numbers), span(new.numbers))
    yield from _was(f"{new.plural} now start at", number(old.default), number(new.default))
    yield from _names(f"The starting {new.plural}", old.start, new.start)


def changes_to_test(book: Rulebook, old: Test, new: Test) -> Iterator[str]:
    words = Teller(book, new).words
    changes = [*_results(book, old.results, new.results, words)]
    if old.text != new.text:
        changes.append(f"It is now told as “{new.text}”" if new.text else "It has no text now.")
    if old.picks != new.picks:
        picked = listed(book.lists[key].label for key in new.picks)
        changes.append(f"A side now picks: {picked or 'nothing'}.")
    before, after = {**old.dice, **old.values}, {**new.dice, **new.values}
    for name, formula in after.items():
        if before.get(name) != formula:
            earlier = f" (was: {words(before[name])})" if name in before else ""
            changes.append(f"{titled(name)} is now {words(formula)}{earlier}.")
    changes += (f"{titled(name)} is gone." for name in before if name not in after)
    if [name for name in old.dice if name in new.dice] != [n for n in new.dice if n in old.dice]:
        changes.append("Its dice are thrown in another order.")
    if old.amount != new.amount:
        changes.append(f"Its amount is now {words(new.amount) if new.amount else 'gone'}.")
    changes += _parts("choice", old.choices, new.choices, _choice)
    yield from (f"{new.label}: {change}" for change in changes)
    if old.opposed and new.opposed:
        contest = [*_results(book, old.opposed.results, new.opposed.results, words)]
        if (old.opposed.margin, old.opposed.amount) != (new.opposed.margin, new.opposed.amount):
            contest.append("Its margin or its amount is worked out another way.")
        yield from (f"{new.label}, in a contest: {change}" for change in contest)
    elif old.opposed or new.opposed:
        yield f"{new.label} can {'now' if new.opposed else 'no longer'} be opposed."


def _results(
    book: Rulebook, old: Sequence[Result], new: Sequence[Result], words: Callable[[Node], str]
) -> Iterator[str]:
    for result in (each for each in new if each not in old):
        name = f"“{book.outcomes[result.outcome].label}”"
        if result.when is None:
            yield f"It is now {name} when nothing else holds."
            continue
        was = [each.when for each in old if each.outcome == result.outcome and each not in new]
        earlier = f" (was: {words(was[0])})" if was and was[0] else ""
        yield f"It is now {name} if {words(result.when)}{earlier}."
    if len(new) < len(old):
        yield f"It has {len(new)} results (was {len(old)})."
    elif [each for each in old if each in new] != [each for each in new if each in old]:
        yield "Its results are tried in another order."


def _choice(old: Choice, new: Choice) -> Iterator[str]:
    def offered(choice: Choice) -> str:
        named = (f"{name} {number(value)}" for name, value in choice.options.items())
        return ", ".join(named) if choice.options else span(choice.numbers)

    def usual(choice: Choice) -> str:
        return choice.default_option or number(choice.default)

    yield from _was(f"{new.label} is now", offered(old), offered(new))
    yield from _was(f"{new.label} is now usually", usual(old), usual(new))
    if old.per_side != new.per_side:
        yield f"{new.label} is now chosen {'by each side' if new.per_side else 'once for all'}."


def _points(book: Rulebook, old: Points | None, new: Points | None) -> Iterator[str]:
    if old and new:
        yield from _was("Points are now called", f"“{old.label}”", f"“{new.label}”")
        for use in (each for each in new.uses if each not in old.uses):
            yield f"A point now buys “{use.label}”: {told_use(book, use)}"
        labels = {use.label for use in new.uses}
        if gone := [use.label for use in old.uses if use.label not in labels]:
            yield f"A point no longer buys: {listed(gone)}."
    elif old or new:
        yield f"The game now has points: {new.label}." if new else "The game has no points now."
