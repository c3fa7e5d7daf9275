from functools import cached_property
from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.forms.fields import SignedIntegerField, modifier_field
from campaigns.forms.widgets import QuickChips, QuickSelect
from campaigns.models import Character, Member
from campaigns.systems.sheets import SKILL
from rolls.access.rosters import ListedCharacter, Roster
from rolls.forms.fields import text_field
from scenes.access.conditions import SeenCondition, used_before
from scenes.conditions.giving import CHOSEN_LASTS
from scenes.models.conditions import Lasts

SECRET_HELP = "Otherwise players see an NPC’s condition by name, while that NPC is in the fight."


class SceneModifierForm(forms.Form):
    name = text_field("Name", limits.NAME_LENGTH, "Darkness")
    modifier = modifier_field()
    lasts = forms.ChoiceField(
        choices=[(each.value, each.label) for each in CHOSEN_LASTS],
        initial=Lasts.SCENE.value,
        required=False,
        widget=QuickChips,
    )
    rounds = SignedIntegerField(required=False, initial=1)

    of_the_scene = True

    def __init__(self, viewer: Member, data: QueryDict | None) -> None:
        self.viewer = viewer
        super().__init__(data and self._as_meant(data.copy()), auto_id="condition-%s")
        if skills := viewer.campaign.traits.choices(SKILL):
            self.fields["skills"] = forms.MultipleChoiceField(
                label="The modifier counts in every test, or only in these",
                choices=skills,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    @cached_property
    def used_before(self) -> list[SeenCondition]:
        return used_before(self.viewer, of_the_scene=self.of_the_scene)

    @property
    def settings(self) -> dict[str, Any]:
        """As the action takes them."""
        given = {**self.cleaned_data, "modifier": self.cleaned_data["modifier"] or 0}
        if given["lasts"] not in ("", Lasts.ROUNDS):
            given["rounds"] = None
        return given

    def _as_meant(self, data: QueryDict) -> QueryDict:
        """One that was used before fills the form in, and rounds that are out of sight are none."""
        pressed = (each for each in self.used_before if str(each.id) == data.get("again"))
        if again := "again" in data and next(pressed, None):
            data["name"], data["lasts"] = again.name, again.lasts or ""
            data["modifier"], data["rounds"] = str(again.modifier), str(again.rounds or "")
            listed = self.viewer.campaign.traits.choices(SKILL)
            data.setlist(
                "skills", [key for key in again.skills if key in listed] or [*again.skills]
            )
            if again.is_secret:
                data["secret"] = "on"
        if data.get("lasts") in (Lasts.SCENE, Lasts.REMOVED):
            data["rounds"] = "1"
        return data


class ConditionForm(SceneModifierForm):
    """For one character, or else for whichever of the viewer's is chosen."""

    name = text_field("Name", limits.NAME_LENGTH, "Prone")

    of_the_scene = False

    def __init__(self, viewer: Member, data: QueryDict | None, character: Character | None) -> None:
        super().__init__(viewer, data)
        self.initial["lasts"] = Lasts.REMOVED.value
        if not character:
            roster = Roster(viewer)
            self.fields["character"] = character_field("Who", roster, roster.own_characters)
        if character.is_npc if character else viewer.is_gm:
            self.fields["secret"] = forms.BooleanField(
                label="Secret from the players", required=False, help_text=SECRET_HELP
            )


class HelpForm(forms.Form):
    def __init__(self, viewer: Member, data: QueryDict | None, helper: str) -> None:
        super().__init__(data, auto_id="help-%s")
        roster = Roster(viewer)
        own = roster.own_characters
        only = own[0] if len(own) == 1 else None
        others = [c for c in roster.characters if c != only and (viewer.is_gm or not c.is_npc)]
        self.is_possible = bool(own and others)
        self.fields["helper"] = character_field("Who helps", roster, own)
        self.fields["character"] = character_field("Whom", roster, others)
        self.fields["modifier"] = modifier_field("Adds")
        self.fields["modifier"].help_text = "It counts once, in their next test of this scene."
        helper = helper or (str(own[0].id) if own else "")
        helped = next((str(c.id) for c in others if str(c.id) != helper), "")
        usual = viewer.campaign.rules.usual_help
        self.initial = {"helper": helper, "character": helped, "modifier": usual}


class RecipientForm(forms.Form):
    def __init__(self, viewer: Member, data: QueryDict | None) -> None:
        super().__init__(data, auto_id="recipient-%s")
        roster = Roster(viewer)
        self.fields["character"] = character_field("Who gets it", roster, roster.characters)


def character_field(label: str, roster: Roster, characters: list[ListedCharacter]) -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        choices=[(str(each.id), roster.names[each.id]) for each in characters],
        coerce=UUID,
        widget=QuickSelect,
        error_messages={"invalid_choice": "They are no longer in play. Choose again."},
    )
