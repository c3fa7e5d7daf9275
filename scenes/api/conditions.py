from uuid import UUID

from django.urls import path
from rest_framework import serializers

from campaigns import limits
from campaigns.access.characters import get_known_character
from campaigns.access.roles import require_gm
from campaigns.actions.lists import MOST_TRAITS
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Input, Shape
from campaigns.api.base.views import MemberView
from rolls.access.roll_view import SeenRoll
from rolls.api.base import RollsView
from rolls.api.outputs import RollSerializer
from scenes.access.conditions import SeenCondition, all_seen, conditions_seen
from scenes.actions.charted_conditions import condition_apply
from scenes.actions.conditions import (
    condition_end,
    condition_give,
    condition_restore,
    help_give,
    last_scene_settle,
    scene_modifier_add,
)
from scenes.conditions.giving import CHOSEN_LASTS
from scenes.models.conditions import Condition, Lasts

SIZE = limits.MODIFIER_SIZE


class ConditionSerializer(Shape):
    id = serializers.UUIDField()
    character = serializers.UUIDField(
        source="character_id", allow_null=True, help_text="Null for a modifier of the scene."
    )
    name = serializers.CharField()
    modifier = serializers.IntegerField(
        allow_null=True, help_text="Of an NPC’s condition, only a GM gets more than its name."
    )
    skills = serializers.ListField(child=serializers.CharField(), help_text="None is every test.")
    lasts = serializers.CharField(
        allow_null=True, help_text=f"One of {', '.join(f'`{each}`' for each in Lasts.values)}."
    )
    rounds = serializers.IntegerField(allow_null=True, help_text="Those that are left.")
    secret = serializers.BooleanField(source="is_secret")


class HelpedSerializer(Shape):
    id = serializers.UUIDField(help_text="Of the condition that holds it.")
    character = serializers.UUIDField(source="character_id")
    name = serializers.CharField()
    modifier = serializers.IntegerField()


class NewSceneModifierSerializer(Input):
    name = serializers.CharField(max_length=limits.NAME_LENGTH)
    modifier = serializers.IntegerField(min_value=-SIZE, max_value=SIZE)
    rounds = serializers.IntegerField(
        min_value=1, max_value=limits.CONDITION_ROUNDS, required=False, allow_null=True
    )
    lasts = serializers.ChoiceField(
        [each.value for each in CHOSEN_LASTS],
        required=False,
        help_text="Without this or `rounds`, a character’s lasts until it is removed, and the "
        "scene’s for the scene.",
    )
    skills = serializers.ListField(
        child=serializers.CharField(max_length=limits.NAME_LENGTH),
        max_length=MOST_TRAITS,
        required=False,
        help_text="By key or by name. Without any, the modifier counts in every test.",
    )


class NewConditionSerializer(NewSceneModifierSerializer):
    modifier = serializers.IntegerField(min_value=-SIZE, max_value=SIZE, allow_null=True, default=0)
    secret = serializers.BooleanField(required=False, help_text="For an NPC’s: only GMs know.")

    def validate_modifier(self, modifier: int | None) -> int:
        return modifier or 0


class NewHelpSerializer(Input):
    character = serializers.UUIDField(source="character_id", help_text="Who is helped.")
    modifier = serializers.IntegerField(
        min_value=1, max_value=SIZE, required=False, help_text="Usually +10 in d100, and else +1."
    )


class RecipientSerializer(Input):
    character = serializers.UUIDField(
        source="character_id", required=False, help_text="Where the roll names nobody to get it."
    )


class ConditionView(MemberView):
    def seen(self, condition: Condition) -> SeenCondition:
        return all_seen(self.viewer, Condition.objects.filter(id=condition.id))[0]


class ConditionList(ConditionView):
    @operation("conditions_list", answer=list_of(ConditionSerializer))
    def get(self) -> Page:
        """List the scene’s modifiers, and everyone’s conditions that you know of."""
        return Page(conditions_seen(self.viewer).in_force)


class CharacterConditions(ConditionView):
    @operation("conditions_list_of_character", answer=list_of(ConditionSerializer))
    def get(self, character_id: UUID) -> Page:
        """List the conditions of one character that you know of."""
        character = get_known_character(self.viewer, character_id)
        return Page(list(conditions_seen(self.viewer).by_character.get(character.id, ())))

    @operation(
        "conditions_give", body=NewConditionSerializer, answer=ConditionSerializer, status=201
    )
    def post(self, character_id: UUID) -> SeenCondition:
        """Give a condition to a character that you roll for.

        It takes the place of one with the same name. A round ends at the start of the next turn
        of the entry whose turn it is now.
        """
        return self.seen(condition_give(actor=self.viewer, character_id=character_id, **self.body))


class SceneModifiers(ConditionView):
    @operation(
        "conditions_add_to_scene",
        body=NewSceneModifierSerializer,
        answer=ConditionSerializer,
        status=201,
    )
    def post(self) -> SeenCondition:
        """Give the scene a modifier, which counts for everyone who rolls (GM)."""
        return self.seen(scene_modifier_add(actor=self.viewer, **self.body))


class Help(ConditionView):
    @operation("conditions_help", body=NewHelpSerializer, answer=HelpedSerializer, status=201)
    def post(self, character_id: UUID) -> Condition:
        """Have a character that you roll for help with another’s next test."""
        return help_give(actor=self.viewer, helper_id=character_id, **self.body)


class ConditionDetail(ConditionView):
    @operation("conditions_end")
    def delete(self, condition_id: UUID) -> None:
        """End a condition, a modifier of the scene, or help."""
        condition_end(actor=self.viewer, condition_id=condition_id)


class ConditionRestore(ConditionView):
    @operation("conditions_restore", answer=ConditionSerializer)
    def post(self, condition_id: UUID) -> SeenCondition:
        """Bring back one that was ended by hand, or with the last scene."""
        return self.seen(condition_restore(actor=self.viewer, condition_id=condition_id))


class LastScene(ConditionView):
    @operation("conditions_list_of_last_scene", answer=list_of(ConditionSerializer))
    def get(self) -> Page:
        """List what ended with the last scene, within the past hour (GM)."""
        require_gm(self.viewer)
        return Page(conditions_seen(self.viewer).of_the_last_scene)

    @operation("conditions_dismiss_last_scene")
    def delete(self) -> None:
        """Let go of what ended with the last scene, so that it is no longer offered (GM)."""
        last_scene_settle(actor=self.viewer, restore=False)


class LastSceneRestore(ConditionView):
    @operation("conditions_restore_last_scene", answer=list_of(ConditionSerializer))
    def post(self) -> Page:
        """Bring back all that ended with the last scene, and list what is now in force (GM)."""
        last_scene_settle(actor=self.viewer, restore=True)
        return Page(conditions_seen(self.viewer).in_force)


class ApplyCondition(RollsView):
    @operation("rolls_apply_condition", body=RecipientSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Give the condition that the roll’s chart gives for its outcome (GM)."""
        return self.seen(condition_apply(actor=self.viewer, roll_id=roll_id, **self.body))


urlpatterns = [
    path("rolls/<uuid:roll_id>/apply-condition/", ApplyCondition.as_view(), name="condition_apply"),
    path("conditions/", ConditionList.as_view(), name="conditions"),
    path("conditions/last-scene/", LastScene.as_view(), name="last_scene"),
    path("conditions/last-scene/restore/", LastSceneRestore.as_view(), name="last_scene_restore"),
    path("conditions/<uuid:condition_id>/", ConditionDetail.as_view(), name="condition"),
    path(
        "conditions/<uuid:condition_id>/restore/",
        ConditionRestore.as_view(),
        name="condition_restore",
    ),
    path("scene/modifiers/", SceneModifiers.as_view(), name="scene_modifiers"),
    path(
        "characters/<uuid:character_id>/conditions/",
        CharacterConditions.as_view(),
        name="character_conditions",
    ),
    path("characters/<uuid:character_id>/help/", Help.as_view(), name="help"),
]
