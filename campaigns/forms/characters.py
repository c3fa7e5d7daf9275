from dataclasses import dataclass
from uuid import UUID

from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.access.characters import possible_players
from campaigns.actions.sheets import (
    FEWEST_LUCK_POINTS,
    MOST_LUCK_POINTS,
    SheetEdit,
    value_label,
)
from campaigns.forms.counters import maximum_field
from campaigns.forms.edits import EditForm
from campaigns.forms.fields import SignedIntegerField
from campaigns.models import Character, Member
from campaigns.pictures.terms import ACCEPT, MOST_MEGABYTES
from campaigns.sheets.flattening import sheet_edit_from, sheet_paths
from campaigns.systems.sheets import Column, Trait, TraitKind


@dataclass(frozen=True)
class FieldSection:
    kind: TraitKind
    rows: list[tuple[Trait, list[forms.BoundField]]]


class CharacterForm(EditForm):
    """A whole sheet, for a character who may not be saved yet."""

    name = forms.CharField(max_length=limits.NAME_LENGTH)
    gear = forms.CharField(required=False, widget=forms.Textarea(attrs={"rows": 5}))

    def __init__(self, data: QueryDict | None, character: Character) -> None:
        super().__init__(data, sheet_paths(character))
        self.sheet, self._counter_keys = character.sheet, list(character.campaign.counters_by_key)
        fields = {
            _path(trait, column): _value_field(trait, column)
            for kind, traits in self.sheet.sections
            for trait in traits
            for column in kind.columns
        }
        for counter in character.campaign.counters:
            field = SignedIntegerField(label=counter["name"], required=False)
            fields[f"counters.{counter['key']}"] = field
            fields[f"maximums.{counter['key']}"] = maximum_field(counter["name"])
        if character.campaign.uses_luck and not character.is_npc:
            fields["luck_max"] = _luck_field(character.campaign.rules.luck_name)
        self.fields |= fields

    @property
    def edit(self) -> SheetEdit:
        return sheet_edit_from(self.changes)

    def sections(self) -> list[FieldSection]:
        return [
            FieldSection(kind, [(t, [self[_path(t, c)] for c in kind.columns]) for t in traits])
            for kind, traits in self.sheet.sections
            if traits
        ]

    def counters(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        """Each with its maximum."""
        return [(self[f"counters.{key}"], self[f"maximums.{key}"]) for key in self._counter_keys]


class PlayerForm(forms.Form):
    def __init__(
        self, data: QueryDict | None, viewer: Member, player: Member | None = None
    ) -> None:
        super().__init__(data, initial={"player": player})
        self.fields["player"] = forms.ModelChoiceField(
            possible_players(viewer), label="Played by", required=False, empty_label="Nobody yet"
        )

    @property
    def player_id(self) -> UUID | None:
        player: Member | None = self.cleaned_data["player"]
        return player.id if player else None


class HandOverForm(PlayerForm, EditForm):
    blanks_missing_fields = True


class PortraitForm(forms.Form):
    picture = forms.FileField(
        help_text=f"A photo or a drawing of up to {MOST_MEGABYTES} MB. It is cropped to a square.",
        widget=forms.FileInput(attrs={"accept": ACCEPT}),
    )


def _path(trait: Trait, column: Column) -> str:
    return f"sheet.{trait.key}.{column.key}"


def _value_field(trait: Trait, column: Column) -> forms.Field:
    label = value_label(trait, column)
    if column.is_flag:
        return forms.BooleanField(label=label, required=False)
    if column.choices:
        choices = [("", "None"), *column.choices.items()]
        return forms.TypedChoiceField(
            label=label, required=False, choices=choices, empty_value=None
        )
    field = SignedIntegerField(label=label, required=False)
    if column.numbers[0] >= 0:  # A phone's number pad has no minus sign.
        field.widget.attrs["inputmode"] = "numeric"
    return field


def _luck_field(name: str) -> forms.Field:
    return forms.TypedChoiceField(
        label=f"{name} points each session",
        help_text="Points are refilled to this number when a session starts.",
        choices=[(n, n) for n in range(FEWEST_LUCK_POINTS, MOST_LUCK_POINTS + 1)],
        coerce=int,
        required=False,
        empty_value=None,
        widget=forms.RadioSelect(attrs={"class": "chips"}),
    )
