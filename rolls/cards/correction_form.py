"""The form that corrects a roll. It sends on only what was changed in it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import cast

from django import forms
from django.forms import BoundField
from django.http import QueryDict

from campaigns import limits
from campaigns.access.characters import current_characters
from campaigns.forms.edits import EditForm
from campaigns.forms.fields import SignedIntegerField, choice_field, keep_choice, pick_field
from campaigns.models import Character, Member
from campaigns.names import distinct_names
from campaigns.systems.picks import TEST, Pick, Picked
from campaigns.systems.values import MODIFIER
from rolls.access.offers import corrects_side
from rolls.forms.base import ActionForm
from rolls.forms.fields import (
    AmountDiceField,
    ModifiersField,
    PhysicalDiceField,
    id_field,
    text_field,
)
from rolls.forms.free_dice import PhysicalFreeDiceField
from rolls.models import Roll, Side
from rolls.pipeline.amounts import typed_amount_dice
from rolls.pipeline.sources import ROLL_SOURCES
from rolls.pipeline.standing import KINDS
from rolls.specs import Correction, SideCorrection


class CorrectionForm(ActionForm, EditForm):
    # The revision that its user has seen.
    based_on = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=2**31 - 1)

    def __init__(self, viewer: Member, roll: Roll, data: QueryDict | None = None) -> None:
        super().__init__(viewer, data, auto_id="correct-%s")
        self.is_test = not roll.is_free
        if self.is_test:
            self.system = roll.test_rules
        in_it = [roll.against_id, *(side.character_id for side in roll.side_list)]
        self.characters = list(current_characters(viewer, in_it)) if viewer.is_gm else []
        self.names = distinct_names(self.characters)
        self.sides = [side for side in roll.side_list if corrects_side(viewer, roll, side)]
        # Each pick's key by its field's name, for each side's position or None for the test.
        self.pick_keys = defaultdict[int | None, dict[str, str]](dict)
        if viewer.is_gm:
            self._add_test(roll)
        for side in () if roll.system in ROLL_SOURCES else self.sides:
            self._add_side(side)
        self.initial["based_on"] = roll.revision
        self.fields["reason"] = text_field("Why", limits.LABEL_LENGTH)

    @property
    def sections(self) -> list[tuple[str, list[BoundField]]]:
        def under(prefix: str) -> list[BoundField]:
            return [field for field in self if field.name.startswith(prefix)]

        test = [
            self[name]
            for name in ("label", "against", "target", "price", "selling", *self.pick_keys[None])
            if name in self.fields
        ]
        sides = [(side.name or "The dice", under(f"sides.{side.position}.")) for side in self.sides]
        return [section for section in [("The test", test), *sides] if section[1]]

    def as_typed(self, name: str) -> object:
        return self[name].data

    def correction(self) -> Correction:
        changed = self.changes

        def picked(side: int | None) -> dict[str, str] | None:
            keys = self.pick_keys[side]
            return {key: changed[name] for name, key in keys.items() if name in changed} or None

        sides = {}
        for side in self.sides:
            prefix = f"sides.{side.position}."
            if any(name.startswith(prefix) for name in changed):
                names = "character", "name", "modifiers", "dice", "amount_dice", "without_terms"
                parts = {name: changed.get(prefix + name) for name in names}
                sides[side.position] = SideCorrection(picks=picked(side.position), **parts)
        against = changed.get("against")
        no_npc = "against" in changed and against is None
        reroll = self.viewer.is_gm and "reroll" in self.data
        more = {name: changed.get(name) for name in ("price", "selling", "target")}
        label = changed.get("label")
        return Correction(label, against, picked(None), sides, no_npc, reroll, **more)

    @property
    def offers_reroll(self) -> bool:
        """Once a GM has been told that the correction takes other dice."""
        errors = (error for errors in self.errors.as_data().values() for error in errors)
        return self.viewer.is_gm and any(error.code == "needs_reroll" for error in errors)

    def acknowledge(self, revision: int) -> None:
        """After its user has been told of a newer correction, the next attempt may go through."""
        data = cast(QueryDict, self.data).copy()
        data["based_on"] = str(revision)
        self.data = data

    def _choices(self, characters: Iterable[Character]) -> list[tuple[str, str]]:
        return [(str(each.id), self.names[each.id]) for each in characters]

    def _add(self, name: str, field: forms.Field, initial: object) -> None:
        keep_choice(field, initial, "As rolled")
        self.fields[name], self.initial[name] = field, initial

    def _add_pick(self, pick: Pick, picked: Picked, side: int | None = None) -> None:
        name = self.pick_name(pick.key, side)
        if self.system.tests and pick.initial:
            self._add(name, choice_field(pick), picked.get(pick.key, pick.initial))
        else:
            self._add(name, pick_field(pick), picked.get(pick.key, ""))
        self.pick_keys[side][name] = pick.key

    def _add_test(self, roll: Roll) -> None:
        self._add("label", text_field("What for", limits.LABEL_LENGTH), roll.label)
        if not self.is_test:
            return
        if not roll.opposed:
            # Its own NPC may have joined the party since.
            npcs = self._choices(c for c in self.characters if c.is_npc or c.id == roll.against_id)
            against = id_field("Against")
            against.widget.choices = [("", "No NPC"), *npcs]
            self._add("against", against, str(roll.against_id or ""))
        # In a contest only an amount goes to the target. All else goes to the other side.
        if "amount" in roll.chart or (roll.target_id and not roll.opposed):
            self._add_target(roll)
        if price := roll.chart.get("price"):
            self._add("price", SignedIntegerField(label=price["label"], required=False), roll.price)
            selling = forms.BooleanField(label="Selling, not buying", required=False)
            self._add("selling", selling, roll.selling)
        options = self.system.settled_options(roll.options, roll.setup)
        for pick in self.system.test_picks(self.campaign.traits):
            is_only_test = pick.key == TEST and len(self.system.tests) == 1
            if (pick.when_opposed or not roll.opposed) and not is_only_test:
                self._add_pick(pick, options)

    def _add_target(self, roll: Roll) -> None:
        in_play = (c for c in self.characters if not c.retired_at or c.id == roll.target_id)
        target, unaimed = id_field("Target"), [] if roll.target_id else [("", "No target")]
        target.widget.choices = [*unaimed, *self._choices(in_play)]
        self._add("target", target, str(roll.target_id or ""))

    def _add_side(self, side: Side) -> None:
        prefix, is_gm = f"sides.{side.position}.", self.viewer.is_gm
        if is_gm:
            character = id_field("Who")
            choices = self._choices(self.characters)
            character.widget.choices = (
                choices if side.character_id else [("", "No sheet"), *choices]
            )
            self._add(f"{prefix}character", character, str(side.character_id or ""))
        dice = " ".join(map(str, side.counted_dice))
        if not self.is_test:
            if side.typed:
                self._add(f"{prefix}dice", PhysicalFreeDiceField(side.roll.setup["notation"]), dice)
            return
        if is_gm:
            if not side.character_id:
                self._add(f"{prefix}name", text_field("Name", limits.NAME_LENGTH), side.name)
            for pick in self.system.side_picks(self.campaign.traits):
                self._add_pick(pick, side.picks, side.position)
            if side.typed:
                self._add(f"{prefix}dice", PhysicalDiceField(self.system), dice)
            if typed := typed_amount_dice(side):
                self._add(f"{prefix}amount_dice", AmountDiceField(), " ".join(map(str, typed)))
            if labels := {t["label"]: t["label"] for t in side.terms if t["kind"] in KINDS}:
                self.fields[f"{prefix}without_terms"] = forms.MultipleChoiceField(
                    label="Leave out",
                    choices=labels,
                    required=False,
                    widget=forms.CheckboxSelectMultiple,
                )
        terms = [t for t in side.terms if t["kind"] == MODIFIER and (is_gm or not t.get("by_gm"))]
        rows = [(term["label"], str(term["value"])) for term in terms]
        self._add(f"{prefix}modifiers", ModifiersField(), rows)
