"""What the editor's form offers of a rulebook, and where in the file each of its fields lives.

Fields are named by the file's keys, so a name means the same in another GM's later version.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial, reduce
from hashlib import blake2b
from operator import getitem
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns.forms.fields import SignedIntegerField
from campaigns.forms.widgets import QuickSelect, QuickTextInput
from campaigns.models import Campaign
from campaigns.rulebooks.document import More
from campaigns.rulebooks.thresholds import Gap, Sentence, sentence
from campaigns.rulebooks.wording import THREAD_NAMES, TONE_NAMES
from campaigns.rules_page.explaining import told_rating, told_use
from campaigns.rules_page.telling import Teller, titled
from campaigns.text import fold
from engine.language import tree
from engine.rulebooks import Choice, PointUse, Rulebook, Test, limits, tidy
from engine.rulebooks.mistakes import Path


@dataclass(frozen=True)
class Setting:
    name: str
    path: Path
    field: forms.Field
    value: object
    within: tuple[Sentence, Gap] | None = None  # For one number of a formula.


@dataclass(frozen=True)
class Rule:
    """A line of words with fields among them."""

    subject: object
    parts: Sequence[str | Setting]

    @property
    def settings(self) -> list[Setting]:
        return [part for part in self.parts if isinstance(part, Setting)]


@dataclass(frozen=True)
class Group:
    title: str = ""
    rows: Sequence[Sequence[Setting]] = ()
    rules: Sequence[Rule] = ()
    entries: Sequence[str] = ()  # What a list holds now.


@dataclass(frozen=True)
class Section:
    title: str
    groups: list[Group] = field(default_factory=list)


class NewNamesField(forms.CharField):
    """Names to add to a list, with commas between them. One that it has already is no change."""

    widget = QuickTextInput

    def __init__(self, label: str, present: Sequence[str], started: Sequence[str]) -> None:
        super().__init__(label=label, required=False, help_text="Put commas between several.")
        self.present, self.started = set(map(fold, present)), set(map(fold, started))

    def clean(self, value: object) -> More:
        parts = (" ".join(part.split()) for part in re.split("[,，、]", super().clean(value)))
        names = More(name for name in parts if name and fold(name) not in self.present)
        for name in names:
            if fold(name) in self.started:
                raise ValidationError(
                    f"{name} was renamed or removed on the lists page. Add it again there."
                )
        return names


class Settings:
    def __init__(self, text: str, book: Rulebook, campaign: Campaign, saved: Rulebook) -> None:
        """`saved` is the rulebook in play, which the text may already differ from."""
        self.book, self.campaign, self.saved = book, campaign, saved
        self.tables: Any = tomllib.loads(text)
        self.by_name: dict[str, Setting] = {}
        tests = (self._test(("tests", n), test) for n, test in enumerate(book.tests.values()))
        sections = [
            *tests,
            Section("Outcomes", [*self._outcomes()]),
            Section("Sheets", [*self._lists(), self._counters()]),
            Section("The game", [*self._game()]),
        ]
        self.sections = [section for section in sections if section.groups]

    def _add(
        self, name: str, path: Path, field: forms.Field, value: object, **more: Any
    ) -> Setting:
        self.by_name[name] = Setting(name, path, field, value, **more)
        return self.by_name[name]

    def _attribute(
        self, name: str, path: Path, of: object, key: str, field: forms.Field
    ) -> Setting:
        """One of the `key = value` lines that the rulebook's parts keep under the same name."""
        return self._add(f"{name}.{key}", (*path, key), field, getattr(of, key))

    def _game(self) -> Iterator[Group]:
        add = partial(self._attribute, "game", (), self.book)
        name = add("name", _words("Name of the game", limits.NAME_LENGTH))
        summary = add("summary", _words("Summary", limits.SUMMARY_LENGTH, required=False))
        summary.field.help_text = "Players read it on the rules page, so keep its numbers true."
        yield Group(rows=[[name], [summary]])
        if points := self.book.points:
            label = self._attribute("points", ("points",), points, "label", _words("Name"))
            uses = (self._use(n, use) for n, use in enumerate(points.uses))
            yield Group("Points that players spend", [[label], *uses])

    def _use(self, n: int, use: PointUse) -> list[Setting]:
        add = partial(self._attribute, f"points.uses.{n}", ("points", "uses", n), use)
        label = _words("A point buys")
        if use.add:
            return [add("label", label), add("add", _number("Which adds"))]
        label.help_text = told_use(self.book, use)
        return [add("label", label)]

    def _outcomes(self) -> Iterator[Group]:
        for n, outcome in enumerate(self.book.outcomes.values()):
            add = partial(self._attribute, f"outcomes.{outcome.key}", ("outcomes", n), outcome)
            tone = forms.ChoiceField(label="Tone", choices=TONE_NAMES, widget=QuickSelect)
            text = _prose("What it means")
            thread = forms.ChoiceField(
                label="The GM notes", choices=THREAD_NAMES, required=False, widget=QuickSelect
            )
            named = [add("label", _words("Name")), add("tone", tone), add("thread", thread)]
            rows = [named, [add("text", text)]]
            yield Group(outcome.label + " (retired)" * outcome.retired, rows)

    def _lists(self) -> Iterator[Group]:
        for n, (key, each) in enumerate(self.book.lists.items()):
            name, path = f"lists.{key}", ("lists", n)
            add = partial(self._attribute, name, path, each)
            started = self.saved.lists[key].start if key in self.saved.lists else ()
            entries = _entries([*self.campaign.traits.choices(key).values()], started, each.start)
            more = NewNamesField(f"Add to {each.plural}", entries, started)
            rows = [
                [self._add(f"{name}.start", (*path, "start"), more, "")],
                [*self._range(name, path, each.numbers), add("default", _number("Starts at"))],
                [add("label", _words("Name for one")), add("plural", _words("Name for several"))],
            ]
            yield Group(each.plural, rows, entries=entries)

    def _counters(self) -> Group:
        present = [counter["name"] for counter in self.campaign.counters]
        entries = _entries(present, self.saved.counters, self.book.counters)
        more = NewNamesField("Add to the counters", entries, self.saved.counters)
        return Group("Counters", [[self._add("counters", ("counters",), more, "")]], (), entries)

    def _range(self, name: str, path: Path, numbers: range) -> list[Setting]:
        return [
            self._add(f"{name}.lowest", (*path, "range", 0), _number("Lowest"), numbers[0]),
            self._add(f"{name}.highest", (*path, "range", 1), _number("Highest"), numbers[-1]),
        ]

    def _test(self, path: Path, test: Test) -> Section:
        name = f"tests.{test.key}"
        for_contests = {*test.shown_values(opposed=True)} - {*test.shown_values()}
        usual = [key for key in (*test.dice, *test.values) if key not in for_contests]
        rating = Rule("Rating", [f"is {told_rating(self.book, test)}"])
        steps = [rating, *self._workings(test, path, usual, path)]
        if test.text:  # It says the rest better.
            steps = [rule for rule in steps if rule.settings]
        text = self._attribute(name, path, test, "text", _prose("In your own words, for players"))
        groups = [
            Group("The first outcome that fits", rules=self._results(test, (*path, "results"))),
            Group("The roll", [[text]], steps),
        ]
        if test.opposed:
            contest, own = (*path, "opposed"), [key for key in test.values if key in for_contests]
            results = self._results(test, (*contest, "results"))
            workings = self._workings(test, path, own, contest)
            groups.append(Group("In a contest", rules=[*results, *workings]))
        for n, choice in enumerate(test.choices.values()):
            place = f"{name}.choices.{choice.key}", (*path, "choices", n)
            groups.append(Group(choice.label, self._choice(*place, test, choice)))
        label = self._attribute(name, path, test, "label", _words("Name of this test"))
        return Section(test.label, [*groups, Group(rows=[[label]])])

    def _workings(self, test: Test, path: Path, keys: list[str], table: Path) -> Iterator[Rule]:
        """Some of a test's dice and values, and then the amount in that `table`."""
        for key in keys:
            is_condition = isinstance(test.values.get(key), tree.Compare | tree.Logic | tree.Not)
            place = (*path, "dice" if key in test.dice else "values", key)
            yield self._rule(test, place, titled(key), "if" if is_condition else "is")
        if "amount" in self._written(table):
            yield self._rule(test, (*table, "amount"), "Amount", "is")

    def _choice(self, name: str, path: Path, test: Test, choice: Choice) -> list[list[Setting]]:
        add = partial(self._attribute, name, path, choice)
        label = add("label", _words("Name"))
        if not choice.options:
            return [[add("default", _number()), *self._range(name, path, choice.numbers), label]]
        options = {option: option for option in choice.options}
        select = forms.ChoiceField(label="Usually", choices=options, widget=QuickSelect)
        default = self._add(f"{name}.default", (*path, "default"), select, choice.default_option)
        if not Teller(self.book, test).shows_numbers_of(choice):
            return [[default, label]]
        written = self._written((*path, "options"))  # The rulebook has tidied their names.
        numbers = [
            self._add(f"{name}.options.{_digest(key)}", (*path, "options", key), _number(key), n)
            for key, n in written.items()
        ]
        return [[default, label], numbers]

    def _results(self, test: Test, path: Path) -> list[Rule]:
        rules = []
        for n, result in enumerate(self._written(path)):
            outcome = self.book.outcomes[result["outcome"]]
            if "when" in result:
                rules.append(self._rule(test, (*path, n, "when"), outcome, "if", outcome.key))
            else:
                rules.append(Rule(outcome, ["otherwise" if n else "always"]))
        return rules

    def _rule(self, test: Test, path: Path, subject: object, verb: str, key: str = "") -> Rule:
        said = sentence(str(self._written(path)), self.book, test, of_dice=path[2] == "dice")
        # Once someone has changed more than its numbers, a number typed for the old one is not its.
        shape = _digest(path[2:], key, said.filled(dict.fromkeys(said.gaps, "")))
        settings: dict[Gap, Setting] = {}
        for n, gap in enumerate(said.gaps):
            words = (p if isinstance(p, str) else "…" if p == gap else p.value for p in said.parts)
            about = f"{test.label}: {getattr(subject, 'label', subject)} {verb} "
            number = _number(about + "".join(map(str, words)).replace("\n", " "))
            number.widget.attrs["aria-label"] = number.label
            name = f"tests.{test.key}.{shape}.{n}"
            settings[gap] = self._add(name, path, number, gap.value, within=(said, gap))
        parts = (part if isinstance(part, str) else settings[part] for part in said.parts)
        has_cases = any("\n" in part for part in said.parts if isinstance(part, str))
        return Rule(subject, [f"{verb}:\n" if has_cases else f"{verb} ", *parts])

    def _written(self, path: Path) -> Any:
        return reduce(getitem, path, self.tables)

    def values(self, edits: Mapping[str, object]) -> dict[Path, object]:
        """What to write in the file, for some of the fields by name."""
        values: dict[Path, object] = {}
        numbers: dict[Path, dict[Gap, object]] = {}
        for name, value in edits.items():
            setting = self.by_name[name]
            if setting.within:
                said, gap = setting.within
                numbers.setdefault(setting.path, {})[gap] = value
                value = said.filled(numbers[setting.path])
            values[setting.path] = tidy(value) if isinstance(value, str) else value
        return values


def _entries(present: Sequence[str], saved: Sequence[str], drafted: Sequence[str]) -> list[str]:
    """What a list holds, and what the text is about to add."""
    known = {*map(fold, present), *map(fold, saved)}
    return [*present, *(name for name in drafted if fold(name) not in known)]


def _words(label: str, longest: int = limits.LABEL_LENGTH, *, required: bool = True) -> forms.Field:
    return forms.CharField(
        label=label, max_length=longest, required=required, widget=QuickTextInput
    )


def _prose(label: str) -> forms.Field:
    widget = forms.Textarea(attrs={"rows": 2})
    return forms.CharField(
        label=label, required=False, max_length=limits.TEXT_LENGTH, widget=widget
    )


def _number(label: str = "Usually") -> forms.Field:
    return SignedIntegerField(label=label)


def _digest(*parts: object) -> str:
    return blake2b(repr(parts).encode(), digest_size=4).hexdigest()
