from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns import limits
from campaigns.access.characters import get_known_character, listed_characters, sees_luck
from campaigns.access.health import is_down
from campaigns.actions.characters import (
    character_copy,
    character_create,
    character_delete,
    character_hand_over,
    character_introduce,
    character_make_npc,
    character_make_pc,
    character_reset_habit,
    character_retire,
    character_update,
)
from campaigns.actions.sheets import FEWEST_LUCK_POINTS, MOST_LUCK_POINTS
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Data, Input, Shape, optional_text
from campaigns.api.base.views import MemberView
from campaigns.models import Character
from campaigns.sheets.counters import COUNTER_SIZE
from campaigns.sheets.display import sheet_habits

SHEET_HELP = 'Values by trait and column, such as `{"stealth": {"value": 2}}`.'


@extend_schema_field({"oneOf": [{"type": "integer"}, {"type": "string"}, {"type": "boolean"}]})
class SheetValueField(serializers.JSONField):
    pass


def _sheet_rows() -> serializers.DictField:
    return serializers.DictField(child=SheetValueField(allow_null=True))


class CharacterSerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()
    is_npc = serializers.BooleanField()
    is_extra = serializers.BooleanField(help_text="An NPC who exists for one fight.")
    introduced = serializers.BooleanField(help_text="Whether the players know the name.")
    retired = serializers.BooleanField()
    player = serializers.UUIDField(allow_null=True, help_text="A member.")
    sheet = serializers.DictField(
        child=_sheet_rows(), allow_null=True, help_text=f"{SHEET_HELP} An NPC’s is for GMs."
    )
    habits = serializers.DictField(
        child=serializers.DictField(child=serializers.CharField()),
        allow_null=True,
        help_text="By skill, the picks that it is rolled with in place of the GM’s.",
    )
    counters = serializers.DictField(child=serializers.IntegerField(), allow_null=True)
    maximums = serializers.DictField(
        child=serializers.IntegerField(),
        allow_null=True,
        help_text="Of the counters that have one.",
    )
    down = serializers.BooleanField(allow_null=True, help_text="Whether their health has run out.")
    gear = serializers.CharField(allow_null=True)
    has_portrait = serializers.BooleanField(allow_null=True)
    luck = serializers.IntegerField(allow_null=True, help_text="For its player and the GMs.")
    luck_max = serializers.IntegerField(allow_null=True)

    def to_representation(self, instance: Character) -> Data:
        """Whatever the viewer may not see is left out here, and so comes out as null."""
        seen: Data = {
            "id": instance.id,
            "name": instance.name,
            "is_npc": instance.is_npc,
            "is_extra": instance.is_extra,
            "introduced": instance.is_known,
            "retired": instance.retired_at is not None,
            "player": instance.player_id,
        }
        if self.viewer.is_gm or not instance.is_npc:
            keys = (counter["key"] for counter in instance.campaign.counters)
            seen["sheet"] = instance.sheet.cleaned(stored=instance.values)
            seen["habits"] = {habit.skill.key: habit.picks for habit in sheet_habits(instance)}
            seen["counters"] = {key: instance.counters.get(key, 0) for key in keys}
            seen |= {"maximums": instance.maximums, "down": is_down(instance.campaign, instance)}
            seen |= {"gear": instance.gear, "has_portrait": instance.portrait_at is not None}
        if sees_luck(self.viewer, instance):
            seen |= {"luck": instance.luck, "luck_max": instance.luck_max}
        return super().to_representation(seen)


class CharacterEditSerializer(Input):
    name = serializers.CharField(max_length=limits.NAME_LENGTH, required=False)
    sheet = serializers.DictField(
        source="values",
        child=_sheet_rows(),
        required=False,
        help_text=f"{SHEET_HELP} The others stay as they are, and null resets one.",
    )
    counters = serializers.DictField(
        child=serializers.IntegerField(min_value=-COUNTER_SIZE, max_value=COUNTER_SIZE),
        required=False,
    )
    maximums = serializers.DictField(
        child=serializers.IntegerField(min_value=1, max_value=COUNTER_SIZE, allow_null=True),
        required=False,
        help_text="By counter. Null takes one away. Health that was never filled in starts full.",
    )
    gear = optional_text(limits.NOTE_LENGTH)
    luck_max = serializers.IntegerField(
        min_value=FEWEST_LUCK_POINTS, max_value=MOST_LUCK_POINTS, required=False
    )


class NewCharacterSerializer(CharacterEditSerializer):
    name = serializers.CharField(max_length=limits.NAME_LENGTH)
    is_npc = serializers.BooleanField(default=False)
    introduced = serializers.BooleanField(default=False)
    player = serializers.UUIDField(
        source="player_id",
        required=False,
        allow_null=True,
        help_text="A GM may name any member. A player’s character is their own.",
    )


class HandOverSerializer(Input):
    player = serializers.UUIDField(source="player_id", allow_null=True)


class MakePCSerializer(Input):
    player = serializers.UUIDField(source="player_id", allow_null=True, required=False)


class CharacterList(MemberView):
    @operation("characters_list", query=PageQuery, answer=list_of(CharacterSerializer))
    def get(self) -> Page:
        """List the characters whose names you know, retired ones included, but no extras."""
        return self.page(listed_characters(self.viewer))

    @operation(
        "characters_create", body=NewCharacterSerializer, answer=CharacterSerializer, status=201
    )
    def post(self) -> Character:
        """Make a character or, as a GM, an NPC."""
        return character_create(actor=self.viewer, **self.body)


class CharacterDetail(MemberView):
    @operation("characters_read", answer=CharacterSerializer)
    def get(self, character_id: UUID) -> Character:
        """Read a character."""
        return get_known_character(self.viewer, character_id)

    @operation("characters_update", body=CharacterEditSerializer, answer=CharacterSerializer)
    def patch(self, character_id: UUID) -> Character:
        """Change a sheet."""
        return character_update(actor=self.viewer, character_id=character_id, **self.body)

    @operation("characters_delete")
    def delete(self, character_id: UUID) -> None:
        """Delete for good a character that no roll points at (GM)."""
        character_delete(actor=self.viewer, character_id=character_id)


class CharacterMakeNPC(MemberView):
    @operation("characters_make_npc", answer=CharacterSerializer)
    def post(self, character_id: UUID) -> Character:
        """Turn a character into an NPC, whose name the players still know (GM)."""
        return character_make_npc(actor=self.viewer, character_id=character_id)


class CharacterMakePC(MemberView):
    @operation("characters_make_pc", body=MakePCSerializer, answer=CharacterSerializer)
    def post(self, character_id: UUID) -> Character:
        """Turn an NPC into a player’s character (GM).

        Every member can then read the sheet, the portrait and the background.
        """
        return character_make_pc(actor=self.viewer, character_id=character_id, **self.body)


class CharacterHabit(MemberView):
    @operation("characters_reset_habit")
    def delete(self, character_id: UUID, trait_key: str) -> None:
        """Roll a skill with what the GM’s list gives for it again."""
        character_reset_habit(actor=self.viewer, character_id=character_id, skill=trait_key)


class CharacterRetire(MemberView):
    @operation("characters_retire", answer=CharacterSerializer)
    def post(self, character_id: UUID) -> Character:
        """Retire a character, keeping their rolls."""
        return character_retire(actor=self.viewer, character_id=character_id)


class CharacterRestore(MemberView):
    @operation("characters_restore", answer=CharacterSerializer)
    def post(self, character_id: UUID) -> Character:
        """Bring a retired character back."""
        return character_retire(actor=self.viewer, character_id=character_id, retired=False)


class CharacterHandOver(MemberView):
    @operation("characters_hand_over", body=HandOverSerializer, answer=CharacterSerializer)
    def post(self, character_id: UUID) -> Character:
        """Give a character to another member, or to nobody."""
        return character_hand_over(actor=self.viewer, character_id=character_id, **self.body)


class CharacterIntroduce(MemberView):
    @operation("characters_introduce", answer=CharacterSerializer)
    def post(self, character_id: UUID) -> Character:
        """Let the players know an NPC’s name (GM)."""
        return character_introduce(actor=self.viewer, character_id=character_id)


class CharacterCopy(MemberView):
    @operation("characters_copy", answer=CharacterSerializer, status=201)
    def post(self, character_id: UUID) -> Character:
        """Make another NPC like this one (GM)."""
        return character_copy(actor=self.viewer, character_id=character_id)
