"""The form behind `RollFilter`, which offers a viewer only what they know of."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from html import escape
from typing import Any

from django import forms
from django.db.models import TextField
from django.db.models.functions import Cast
from django.forms.utils import flatatt
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns import limits
from campaigns.access.characters import listed_characters
from campaigns.access.sessions import played_sessions
from campaigns.models import Member
from campaigns.names import NAMING_FIELDS, distinct_names
from campaigns.systems.free_dice import FREE_DICE
from campaigns.systems.table_dice import TABLE_DICE
from engine.dice import FATE, name_of
from engine.rulebooks.sections import KEY
from rolls.pipeline.building import NUMBER
from rolls.statistics.contests import BY_NAME
from rolls.statistics.editions import MOST_NAMED, Editions
from rolls.statistics.faces import Faces
from rolls.statistics.skills import skills_with

Choices = list[tuple[str, str]]

BETWEEN_SESSIONS = "none"
USUAL_DICE = (4, 6, 8, 10, 12, 20, 100, FATE)
MOST_FORMER = 3  # Labels of one outcome.


class LongSelect(forms.Select):
    """Django renders a template for each option, too slow for ten years of sessions."""

    def render(
        self, name: str, value: object, attrs: Mapping[str, Any] | None = None, renderer: Any = None
    ) -> SafeString:
        choices = ((str(key), str(label)) for key, label in self.choices)
        options = "".join(
            f'<option value="{escape(key)}"{" selected" * (key == value)}>{escape(label)}</option>'
            for key, label in choices
        )
        attributes = flatatt({**self.attrs, **(attrs or {}), "name": name})
        return format_html("<select{}>{}</select>", attributes, mark_safe(options))


class FilterField(forms.TypedChoiceField):
    widget = LongSelect
    default_error_messages = {"invalid_choice": "That is not one of this campaign’s choices."}


class YesNoField(FilterField):
    default_error_messages = {"invalid_choice": "Use true or false."}

    def __init__(self, *, yes: str, no: str, **kwargs: Any) -> None:
        choices = [("", "Either"), ("true", yes), ("false", no)]
        super().__init__(choices=choices, coerce=lambda value: value == "true", **kwargs)


class FilterForm(forms.Form):
    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", "The last day comes before the first.")


def choices_for(
    viewer: Member, editions: Editions, asked: Mapping[str, Any]
) -> dict[str, Callable[[], Choices]]:
    """By filter. Each list is read once, and only if it is shown or something is chosen from it.

    What cannot be listed, such as a removed skill, is offered when it is `asked` for.
    """
    campaign = viewer.campaign
    members = campaign.members.filter(merged_into=None).order_by("name", "id")
    saved_tests = campaign.saved_tests.order_by("name", "id")
    linked = (asked.get(name) for name in ("character", "versus", "contender", "rival"))
    known = listed_characters(viewer, linked).only(*NAMING_FIELDS)
    characters = _lazily("Anyone", lambda: distinct_names(known).items())
    outcomes = _lazily("Any", lambda: _outcomes(editions))
    return {
        "session": _lazily("Any", lambda: _sessions(viewer)),
        "character": characters,
        "versus": characters,
        "contender": lambda: [*characters(), *_by_name(asked.get("contender", ""))],
        "rival": lambda: [*characters(), *_by_name(asked.get("rival", ""))],
        "player": _lazily("Anyone", lambda: members.values_list("id", "name")),
        "skill": _lazily("Any", lambda: _skills(viewer, asked.get("skill", ""))),
        "trick": _lazily("Any", lambda: ((test.id, str(test)) for test in saved_tests)),
        "test": _lazily("Any", lambda: _tests(editions, asked.get("test", ""))),
        "kind": _lazily("Any", lambda: _kinds(viewer)),
        "outcome": outcomes,
        "dice_outcome": outcomes,
        "counted": _lazily("Any roll", lambda: [("true", "Counted for luck")]),
        "face": _lazily("Any", lambda: _faces(asked.get("face", ""))),
    }


def _lazily(blank: str, read: Callable[[], Iterable[tuple[object, str]]]) -> Callable[[], Choices]:
    return cache(lambda: [("", blank), *((str(key), label) for key, label in read())])


def _sessions(viewer: Member) -> Iterable[tuple[object, str]]:
    yield BETWEEN_SESSIONS, "Between sessions"
    sessions = played_sessions(viewer).values_list(Cast("id", TextField()), "number", "title")
    for key, number, title in sessions:
        yield key, f"{number}: {title}" if title else str(number)


def _outcomes(editions: Editions) -> Iterable[tuple[str, str]]:
    """An old card keeps its label, so that is offered too."""
    for key, (latest, *earlier) in editions.outcomes.items():
        former = dict.fromkeys(each.label for each in earlier if each.label != latest.label)
        remarks = ["retired"] * latest.retired + [f"was {label}" for label in former][:MOST_FORMER]
        yield key, f"{latest.label} ({', '.join(remarks)})" if remarks else latest.label
    for key, outcome in FREE_DICE.outcomes.items():
        if key not in editions.outcomes:
            yield key, f"{outcome.label} (free dice)"


def _tests(editions: Editions, asked: str) -> Choices:
    """A test that was removed very many versions ago is not listed, so then any key is taken."""
    is_unlisted = editions.versions[MOST_NAMED:] and asked not in editions.tests
    return [
        *editions.tests.items(),
        *([(asked, asked)] if is_unlisted and KEY.fullmatch(asked) else []),
    ]


def _by_name(key: str) -> Choices:
    """Any name is taken, so that a refusal tells nothing of who has been rolled in secret."""
    name = key.removeprefix(BY_NAME)
    is_a_name = name != key and 0 < len(name) <= limits.NAME_LENGTH and "\0" not in name
    return [(key, name)] if is_a_name else []


def _skills(viewer: Member, asked: str) -> Choices:
    return [(key, skill.name) for key, skill in skills_with(viewer, asked).items()]


def _faces(key: str) -> Choices:
    usual = {name_of(die): name_of(die) for die in USUAL_DICE}
    return list((usual | {key: str(faces)} if (faces := Faces.read(key)) else usual).items())


def _kinds(viewer: Member) -> Iterable[tuple[str, str]]:
    """A side from a sheet has the kind of the trait that it tests; traits that are DLs are not."""
    rules = viewer.campaign.rules
    for kind in rules.kinds.values():
        if kind.columns[0].numbers:
            yield kind.key, kind.label
    yield NUMBER, f"{rules.number_name} without a sheet"
    yield FREE_DICE.key, "Free dice"
    yield TABLE_DICE.key, "A random table"
