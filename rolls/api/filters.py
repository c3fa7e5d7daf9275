"""The history's filters as query parameters. `RollFilter` checks their values."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django_filters import BooleanFilter, DateFilter, Filter
from rest_framework import serializers

from campaigns.api.base.paging import PageQuery
from campaigns.api.base.serializers import Data, Input
from campaigns.models import Member
from rolls.history.filters import RollFilter
from rolls.models import Roll

HELP = {
    "q": "Words in labels, names, scenes and notes, in any case and with or without accents.",
    "session": "A session’s id, or `none` for between sessions.",
    "character": "A character’s id. `skill`, `kind`, `typed` and `acting` describe the same side.",
    "versus": "The id of a character on either side of an opposed roll.",
    "acting": "Whether the side is the first one.",
    "player": "A member’s id.",
    "skill": "A skill’s key.",
    "trick": "The id of a saved test or trick.",
    "test": "The key of a rulebook’s test.",
    "free": "Whether they are free dice. Only among the rolls that you see in full.",
    "kind": "What the side tested, such as `skill`, `number`, `free` or `table`.",
    "outcome": "An outcome’s key. Free dice against a target have `success` or `failure`.",
    "dice_outcome": "The outcome before Luck and rulings.",
    "since": "The first day, in your account’s time zone.",
    "until": "The last day.",
    "typed": "Whether the dice are physical ones.",
    "counted": "`true` for the tests in the statistics’ `own` figures: the character’s, or "
    "else the table’s. Outcomes are then that side’s own.",
    "contender": "One side of a contest: a character’s id, or `name:` and a name without a sheet.",
    "rival": "The other side, in the same way.",
    "face": "A die that the side threw, such as `d10:7`, `d100:1-10` or `dF:-1`, or any `d8`.",
}


class FilterQuery(Input):
    point_of_view = serializers.ChoiceField(
        ["true", "false"],
        required=False,
        help_text="Read `character` as the History page does: outcomes and `success` are their "
        "own, whoever was acting, and rolls against an NPC match too.",
    )

    def get_fields(self) -> Data:
        return filter_fields(RollFilter.base_filters) | super().get_fields()


class PagedFilterQuery(FilterQuery, PageQuery):
    pass


class VersionQuery(Input):
    def get_fields(self) -> Data:
        version = serializers.ChoiceField(
            ["players"], required=False, help_text="Only what every player may see, to hand out."
        )
        return super().get_fields() | {"for": version}  # Python reserves the name.


class ExportQuery(VersionQuery, FilterQuery):
    pass


def filter_fields(names: Iterable[str]) -> Data:
    return {name: _field(name, RollFilter.base_filters[name]) for name in names}


def filtered_rolls(viewer: Member, query: Data) -> QuerySet[Roll]:
    found = RollFilter(query, viewer=viewer, point_of_view=query.get("point_of_view") == "true")
    if not found.is_valid():
        raise ValidationError(found.form.errors.as_data())
    return found.qs


def _field(name: str, source: Filter) -> object:
    help_text = HELP.get(name)
    if isinstance(source, BooleanFilter):
        return serializers.ChoiceField(["true", "false"], required=False, help_text=help_text)
    if isinstance(source, DateFilter):
        return serializers.DateField(required=False, help_text=help_text)
    return serializers.CharField(required=False, allow_blank=True, help_text=help_text)
