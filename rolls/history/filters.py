"""The filters that the history page, the downloads and the API share."""

from datetime import date, datetime, time
from typing import Any
from uuid import UUID

import django_filters
from django import forms
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, QueryDict
from django.utils import timezone

from campaigns import limits
from campaigns.models import Member
from campaigns.systems import GAMELESS
from campaigns.systems.free_dice import FREE_DICE
from campaigns.systems.picks import TEST
from rolls.access import matching
from rolls.access.rolls import visible_rolls
from rolls.access.visibility import Level, name_shown, sees_at_least
from rolls.history.forms import BETWEEN_SESSIONS, FilterField, FilterForm, YesNoField, choices_for
from rolls.history.sides import SideFilter
from rolls.models import Roll, Star
from rolls.statistics.contests import contests_between
from rolls.statistics.editions import Editions

Rolls = QuerySet[Roll]

# A roll matches these only for a viewer who sees this much of it, whichever value is asked for.
NEEDED_LEVELS = {
    **dict.fromkeys(["outcome", "success", "opposed", "amended", "starred"], Level.OUTCOME),
    **dict.fromkeys(["versus", "acting"], Level.OUTCOME),
    **dict.fromkeys(["dice_outcome", "free"], Level.ALL),
}
# These come from links in the statistics, and the form shows them only while they are in use.
LINKED_FILTERS = ("versus", "contender", "rival", "acting", "dice_outcome", "counted", "free")


class Choice(django_filters.TypedChoiceFilter):
    field_class = FilterField


class YesNo(django_filters.BooleanFilter):
    # Django's own field would take a misspelt value for no filter at all.
    field_class = YesNoField  # type: ignore[assignment]


class RollFilter(django_filters.FilterSet):
    """`qs` is the viewer's matching rolls, newest first, and is empty unless `is_valid()`."""

    q = django_filters.CharFilter(
        label="Search",
        method="by_words",
        max_length=limits.LABEL_LENGTH,
        widget=forms.SearchInput({"placeholder": "Labels, names, scenes, notes"}),
    )
    session = Choice(label="Session", method="by_session")
    character = Choice(label="Character")
    versus = Choice(label="Opposed by", method="by_opponent")
    contender = Choice(label="Contests between", method="by_pair")
    rival = Choice(label="And", method="by_pair")
    acting = YesNo(label="Side", yes="Acting", no="Opposing")
    player = Choice(label="Player", method="by_player")
    skill = Choice(label="Skill")
    trick = Choice("saved_test", label="Trick or saved test")
    test = Choice(f"options__{TEST}", label="Test")
    free = YesNo(label="Rolled as", yes="Free dice", no="A test of the game", method="by_free")
    kind = Choice(label="Kind of test")
    outcome = Choice(label="Outcome")
    dice_outcome = Choice(label="Before Luck and rulings")
    success = YesNo(label="Result", yes="Success", no="Failure")
    counted = Choice(label="Statistics")
    face = Choice(label="Die thrown")
    since = django_filters.DateFilter(
        label="From", method="from_day", widget=forms.DateInput({"type": "date"})
    )
    until = django_filters.DateFilter(
        label="To", method="to_day", widget=forms.DateInput({"type": "date"})
    )
    opposed = YesNo(label="Opposed", yes="Opposed", no="Unopposed")
    typed = YesNo(label="Dice", yes="Typed in", no="Drawn")
    amended = YesNo(label="Amended", yes="Amended", no="As rolled", method="by_amended")
    voided = YesNo(label="Voided", yes="Void", no="Standing")
    starred = YesNo(label="Starred", yes="Starred", no="Not starred", method="by_starred")

    class Meta:
        form = FilterForm

    def __init__(
        self,
        data: QueryDict | dict[str, Any] | None = None,
        *,
        viewer: Member,
        request: HttpRequest | None = None,
        point_of_view: bool = True,
    ) -> None:
        """Without `point_of_view`, a chosen character only has to have a side in the roll."""
        super().__init__(data or {}, visible_rolls(viewer), request=request)
        self.viewer, self.point_of_view = viewer, point_of_view
        self.editions, rules = Editions(viewer), viewer.campaign.rules
        self.filters["trick"].label = rules.saved_test_name.capitalize()
        points = f"{rules.luck_name} and " if rules.has_luck else ""
        self.filters["dice_outcome"].label = f"Before {points}rulings"
        for name, choices in choices_for(viewer, self.editions, data or {}).items():
            self.filters[name].extra["choices"] = choices

    @property
    def offered(self) -> list[str]:
        """The filters that the form shows."""
        unusual = [*LINKED_FILTERS, *(() if len(self.editions.tests) > 1 else ["test"])]
        return [name for name in self.filters if name not in unusual or self.form[name].data]

    @property
    def chosen(self) -> dict[str, Any]:
        """The clean values of the filters that are in use."""
        values = self.form.cleaned_data if self.is_valid() else {}
        return {name: value for name, value in values.items() if value not in ("", None)}

    @property
    def remarks(self) -> list[str]:
        """What a reader needs to know to see why these rolls match."""
        return self._sides.remarks

    @property
    def _sides(self) -> SideFilter:
        return SideFilter(self.viewer, self.chosen, self.point_of_view, self.editions)

    def filter_queryset(self, queryset: Rolls) -> Rolls:
        if not self.is_valid():
            return queryset.none()
        sides = self._sides
        for name, value in self.chosen.items():
            if name in NEEDED_LEVELS:
                queryset = queryset.filter(sees_at_least(self.viewer, NEEDED_LEVELS[name]))
            if name not in sides.filters:
                queryset = self.filters[name].filter(queryset, value)
        return queryset.filter(sides.condition())

    def by_words(self, rolls: Rolls, name: str, query: str) -> Rolls:
        return rolls.filter(matching.has_words(self.viewer, query))

    def by_session(self, rolls: Rolls, name: str, session: str) -> Rolls:
        return rolls.filter(session=None if session == BETWEEN_SESSIONS else UUID(session))

    def by_opponent(self, rolls: Rolls, name: str, character: str) -> Rolls:
        side = Q(character=character) & name_shown(self.viewer)
        if len(pair := {character, self.chosen.get("character", character)}) == 2:
            # This follows from the rest, but leaves PostgreSQL far fewer rolls to look at.
            rolls = rolls.filter(matching.has_side(self.viewer, Q(position=1, character__in=pair)))
        return rolls.filter(matching.has_side(self.viewer, side), opposed=True)

    def by_pair(self, rolls: Rolls, name: str, key: str) -> Rolls:
        first, second = map(self.chosen.get, ["contender", "rival"])
        if name == "rival" and first:
            return rolls  # Both were seen to with the contender.
        return contests_between(self.viewer, rolls, first, second)

    def by_player(self, rolls: Rolls, name: str, member: str) -> Rolls:
        return rolls.filter(matching.involves(self.viewer, UUID(member)))

    def from_day(self, rolls: Rolls, name: str, day: date) -> Rolls:
        return rolls.filter(created_at__gte=timezone.make_aware(datetime.combine(day, time.min)))

    def to_day(self, rolls: Rolls, name: str, day: date) -> Rolls:
        # Where clocks go back at midnight, the day ends at the second 23:59.
        end = datetime.combine(day, time.max.replace(fold=1))
        return rolls.filter(created_at__lte=timezone.make_aware(end))

    def by_free(self, rolls: Rolls, name: str, free: bool) -> Rolls:
        return rolls.filter(system=FREE_DICE.key) if free else rolls.exclude(system__in=GAMELESS)

    def by_amended(self, rolls: Rolls, name: str, amended: bool) -> Rolls:
        return rolls.filter(revision__gt=0) if amended else rolls.filter(revision=0)

    def by_starred(self, rolls: Rolls, name: str, starred: bool) -> Rolls:
        has_star = Exists(Star.objects.filter(roll=OuterRef("id")))
        return rolls.filter(has_star if starred else ~has_star)
