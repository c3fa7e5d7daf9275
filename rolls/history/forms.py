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

from campaigns.access.characters import known_characters
from campaigns.access.sessions import played_sessions
from campaigns.models import Member
from campaigns.systems.free_dice import FREE_DICE
from campaigns.systems.sheets import SKILL
from rolls.pipeline.building import NUMBER

Choices = list[tuple[str, str]]

BETWEEN_SESSIONS = "none"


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


def choices_for(viewer: Member) -> dict[str, Callable[[], Choices]]:
    """By filter. Each list is read once, and only if it is shown or something is chosen from it."""
    campaign = viewer.campaign
    rules = campaign.rules
    members = campaign.members.order_by("name", "id").values_list("id", "name")
    saved_tests = campaign.saved_tests.order_by("name", "id")
    characters = _lazily("Anyone", lambda: known_characters(viewer).values_list("id", "name"))
    outcomes = _lazily("Any", lambda: ((key, o.label) for key, o in rules.every_outcome.items()))
    return {
        "session": _lazily("Any", lambda: _sessions(viewer)),
        "character": characters,
        "versus": characters,
        "player": _lazily("Anyone", lambda: members),
        "skill": _lazily("Any", lambda: campaign.traits.choices(SKILL).items()),
        "trick": _lazily("Any", lambda: ((test.id, str(test)) for test in saved_tests)),
        "kind": _lazily("Any", lambda: _kinds(viewer)),
        "outcome": outcomes,
        "dice_outcome": outcomes,
    }


def _lazily(blank: str, read: Callable[[], Iterable[tuple[object, str]]]) -> Callable[[], Choices]:
    return cache(lambda: [("", blank), *((str(key), label) for key, label in read())])


def _sessions(viewer: Member) -> Iterable[tuple[object, str]]:
    yield BETWEEN_SESSIONS, "Between sessions"
    sessions = played_sessions(viewer).values_list(Cast("id", TextField()), "number", "title")
    for key, number, title in sessions:
        yield key, f"{number}: {title}" if title else str(number)


def _kinds(viewer: Member) -> Iterable[tuple[str, str]]:
    """A side from a sheet has the kind of the trait that it tests; traits that are DLs are not."""
    rules = viewer.campaign.rules
    for kind in rules.kinds.values():
        if kind.columns[0].numbers:
            yield kind.key, kind.label
    yield NUMBER, f"{rules.number_name} without a sheet"
    yield FREE_DICE.key, "Free dice"
