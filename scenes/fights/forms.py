from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict

from campaigns.forms.edits import EditForm
from campaigns.forms.fields import SignedIntegerField, keep_choice, pick_field
from campaigns.models import Campaign
from campaigns.systems.picks import TEST, Picked
from campaigns.systems.values import number
from engine import notation
from scenes.access.fights import SeenEntry, SeenFight
from scenes.access.initiative import initiative_of, trait_picks
from scenes.models.fights import INITIATIVE_SIZE, Initiative


def initiative_field(label: str) -> SignedIntegerField:
    size = INITIATIVE_SIZE
    too_large = f"Initiative is from {number(-size)} to {size}."
    field = SignedIntegerField(
        label=label,
        required=False,
        min_value=-size,
        max_value=size,
        error_messages={"min_value": too_large, "max_value": too_large},
    )
    field.widget.attrs["placeholder"] = " "  # So that a stylesheet can tell that it is empty.
    return field


class TurnForm(forms.Form):
    """What a button of the panel sends. `turn` is the round and the entry that its page showed."""

    turn = forms.RegexField(r"\A[0-9]{1,9} [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\Z")
    to = forms.UUIDField(required=False)

    @property
    def meant(self) -> tuple[int, UUID]:
        in_round, ending = self.cleaned_data["turn"].split()
        return int(in_round), UUID(ending)


class MoveForm(forms.Form):
    before = forms.UUIDField(required=False)


class EntryForm(EditForm):
    secret_settings = {"hidden": True}

    initiative = initiative_field("Initiative")
    before = forms.TypedChoiceField(label="Place", required=False, coerce=UUID, empty_value=None)
    hidden = forms.BooleanField(label="Hidden from players", required=False)

    def __init__(self, data: QueryDict | None, fight: SeenFight, entry: SeenEntry) -> None:
        later = fight.entries[fight.entries.index(entry) + 1 :]
        current = {"initiative": entry.initiative, "hidden": entry.hidden}
        current["before"] = later[0].id if later else None  # type: ignore[assignment]
        super().__init__(data, current, auto_id="entry-%s")
        places = [(str(each.id), f"Before {each.name}") for each in fight.entries if each != entry]
        self.fields["before"].choices = [*places, ("", "Last")]  # type: ignore[attr-defined]


class NumbersForm(EditForm):
    """Its fields are named by the entries' ids."""

    def __init__(self, data: QueryDict | None, fight: SeenFight) -> None:
        current = {str(each.id): each.initiative for each in fight.entries}
        super().__init__(data, current, auto_id="number-%s")
        self.fields |= {str(each.id): initiative_field(each.name) for each in fight.entries}


class InitiativeForm(EditForm):
    """It has the traits of every test, of which the one that is chosen takes its own."""

    method = forms.ChoiceField(
        label="The order comes from", widget=forms.RadioSelect({"class": "chips"})
    )
    formula = forms.CharField(
        max_length=notation.MAX_LENGTH,
        help_text="Dice and @ traits, as on the Dice tab. A trait that a sheet lacks counts as 0.",
    )
    npc_formula = forms.CharField(
        label="Formula for NPCs, if it differs", required=False, max_length=notation.MAX_LENGTH
    )

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        stored, rules = initiative_of(campaign), campaign.rules
        current = {name: getattr(stored, name) for name in ("method", "formula", "npc_formula")}
        super().__init__(data, current, auto_id="initiative-%s")
        self.campaign, self.stored_picks = campaign, stored.picks
        methods = Initiative.Method.choices
        methods = [each for each in methods if rules.has_tests or each[0] != Initiative.Method.TEST]
        self.fields["method"].choices = methods  # type: ignore[attr-defined]
        picks = {each.key: each for each in rules.test_picks(campaign.traits) if each.key == TEST}
        picks = picks if len(rules.tests) > 1 else {}
        picks |= {p.key: p for test in rules.tests or [""] for p in trait_picks(campaign, test)}
        self.pick_keys = list(picks)
        for key, pick in picks.items():
            self.fields[f"pick.{key}"] = field = pick_field(pick)
            self.initial[f"pick.{key}"] = stored.picks.get(key, "")
            keep_choice(field, stored.picks.get(key, ""), "One that has been removed")

    @property
    def pick_fields(self) -> list[forms.BoundField]:
        return [self[f"pick.{key}"] for key in self.pick_keys]

    @property
    def settings(self) -> dict[str, Any]:
        """What this person changed, as the action takes it."""
        plain = {name: value for name, value in self.changes.items() if "." not in name}
        return {**plain, "picks": self._picks()}

    def field_for(self, name: str) -> str:
        return name if name in self.fields else f"pick.{name}"

    def _picks(self) -> Picked | None:
        """None while no test is to be rolled, so that what is left in its fields is no obstacle."""
        if self.changes.get("method", self.initial["method"]) != Initiative.Method.TEST:
            return None
        picks = {
            key: self.changes.get(f"pick.{key}", self.stored_picks.get(key, ""))
            for key in self.pick_keys
        }
        taken = {TEST, *(each.key for each in trait_picks(self.campaign, picks.get(TEST, "")))}
        return {key: value for key, value in picks.items() if key in taken}
