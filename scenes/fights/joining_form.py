"""The form that starts a fight, or adds to one."""

from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.access.characters import listed_characters
from campaigns.forms.fields import SignedIntegerField
from campaigns.models import Member
from campaigns.names import NAMING_FIELDS, distinct_names
from campaigns.sheets.counters import COUNTER_SIZE
from campaigns.text import fold
from scenes.access.fights import SeenFight
from scenes.access.initiative import in_words, initiative_of
from scenes.fights.forms import initiative_field
from scenes.fights.joining import Newcomer, counted
from scenes.models.fights import MOST_ENTRIES

ROWS = 6  # The page shows one more than are filled in.
NUMBERS = ("count", "health", "initiative")
OF_A_ROW = ("name", *NUMBERS, "hidden")


class Seat(NamedTuple):
    joins: forms.BoundField
    initiative: forms.BoundField


class JoiningForm(forms.Form):
    """A tick for each of the party, and rows for anyone else. Fields are named `<row>.<part>`."""

    def __init__(self, viewer: Member, fight: SeenFight | None, data: QueryDict | None) -> None:
        super().__init__(data, auto_id="joining-%s")
        cast = listed_characters(viewer).filter(retired_at=None).only(*NAMING_FIELDS)
        self.names = distinct_names(cast)
        self.npc_names = [self.names[each.id] for each in cast if each.is_npc]
        fighting = {each.character_id for each in fight.entries} if fight else set()
        self.party = [c.id for c in cast if not c.is_npc and c.id not in fighting][:MOST_ENTRIES]
        for character_id in self.party:
            name = self.names[character_id]
            self.fields[f"{character_id}.character"] = forms.BooleanField(
                label=name, required=False, initial=fight is None
            )
            self.fields[f"{character_id}.initiative"] = initiative_field(f"{name}’s initiative")
        for row in range(ROWS):
            self.fields |= {f"{row}.{part}": field for part, field in _row_fields().items()}
        if rolled_by := in_words(initiative_of(viewer.campaign)):
            self.fields["roll"] = forms.BooleanField(
                label="Roll initiative for those without a number",
                help_text=f"It is {rolled_by}.",
                required=False,
                initial=fight is None or fight.has_initiative,
            )

    @property
    def seats(self) -> list[Seat]:
        return [Seat(self[f"{each}.character"], self[f"{each}.initiative"]) for each in self.party]

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{row}.{part}"] for part in OF_A_ROW] for row in range(ROWS)]

    @property
    def entries(self) -> list[Newcomer]:
        return list(self.newcomers.values())

    @property
    def rolls(self) -> bool:
        return bool(self.cleaned_data.get("roll"))

    def clean(self) -> None:
        """Set `newcomers`, by what their fields' names start with."""
        typed = self.cleaned_data
        self.newcomers = {
            str(each): Newcomer(each, initiative=typed.get(f"{each}.initiative"))
            for each in self.party
            if typed.get(f"{each}.character")
        }
        for row in range(ROWS):
            given: dict[str, Any] = {part: typed.get(f"{row}.{part}") for part in OF_A_ROW}
            if given["name"]:
                self.newcomers[str(row)] = self._recognised(Newcomer(**given))
            elif any(map(given.get, NUMBERS)) and f"{row}.name" not in self.errors:
                self.add_error(f"{row}.name", "Say who this is, or clear the row.")

    def field_for(self, name: str) -> str:
        """An action's error goes by the row that it is about."""
        rows = {f"entries.{place}": row for place, row in enumerate(self.newcomers)}
        entry, _, part = name.rpartition(".")
        field = f"{rows.get(entry)}.{part}"
        return field if field in self.fields else f"{rows.get(entry)}.name"

    def _recognised(self, typed: Newcomer) -> Newcomer:
        """A name as the list gives it means that character, even if it reads like a count."""
        ids: dict[str, UUID] = {fold(name): each for each, name in self.names.items()}
        count, name = (None, typed.name) if fold(typed.name) in ids else counted(typed.name)
        if fold(name) not in ids or (count is not None and typed.count is not None):
            return typed
        count = typed.count if count is None else count
        return Newcomer(ids[fold(name)], "", count, typed.initiative, typed.hidden, typed.health)


def _row_fields() -> dict[str, forms.Field]:
    count = SignedIntegerField(label="Copies", required=False, min_value=1, max_value=MOST_ENTRIES)
    health = SignedIntegerField(label="Health", required=False, min_value=1, max_value=COUNTER_SIZE)
    for field in count, health:
        field.widget.attrs |= {"inputmode": "numeric", "placeholder": " "}
    who = forms.TextInput({"list": "npc-names", "placeholder": "3 × Guard", "autocomplete": "off"})
    return {
        "count": count,
        "name": forms.CharField(
            label="Who", required=False, max_length=limits.LABEL_LENGTH, widget=who
        ),
        "health": health,
        "initiative": initiative_field("Initiative"),
        "hidden": forms.BooleanField(label="Hidden", required=False),
    }
