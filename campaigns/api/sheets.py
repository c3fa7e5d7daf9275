"""The parts of a sheet that have an address of their own."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework import serializers

from campaigns.access.characters import (
    attitudes_of,
    get_character,
    get_controlled_character,
    get_portrait,
)
from campaigns.access.roles import require_gm
from campaigns.actions import portraits
from campaigns.actions.attitudes import attitude_set
from campaigns.actions.counters import counter_adjust, health_maximum_set
from campaigns.actions.luck import luck_grant
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Data, Input, Shape
from campaigns.api.base.uploads import BYTES, file_parser, uploaded
from campaigns.api.base.views import MemberView
from campaigns.api.characters import CharacterSerializer
from campaigns.models import Attitude, Character
from campaigns.sheets.counters import COUNTER_SIZE
from engine import two_d10

ATTITUDES = [level.value for level in two_d10.Attitude]


class AdjustmentSerializer(Input):
    counter = serializers.CharField(source="key", help_text="Its key.")
    amount = serializers.IntegerField(min_value=-COUNTER_SIZE, max_value=COUNTER_SIZE)

    def path_of(self, name: str) -> str:
        known = any(name == f"counters.{c['key']}" for c in self.viewer.campaign.counters)
        return "amount" if known else "counter"


class HealthSerializer(Input):
    maximum = serializers.IntegerField(
        source="most", min_value=1, max_value=COUNTER_SIZE, allow_null=True
    )


class AttitudeSerializer(Shape):
    toward = serializers.UUIDField(source="character_id")
    value = serializers.ChoiceField(ATTITUDES)


class AttitudeEditSerializer(Input):
    value = serializers.ChoiceField(ATTITUDES)


class CounterAdjust(MemberView):
    @operation("characters_adjust_counter", body=AdjustmentSerializer, answer=CharacterSerializer)
    def post(self, character_id: UUID) -> Character:
        """Add to a counter, or take from it with a negative amount."""
        return counter_adjust(actor=self.viewer, character_id=character_id, **self.body)


class CharacterHealth(MemberView):
    @operation("characters_set_health", body=HealthSerializer, answer=CharacterSerializer)
    def put(self, character_id: UUID) -> Character:
        """Set the most health that a character has. One who had none starts at full.

        A GM’s first call gives the campaign its health counter, if it has none.
        """
        character = health_maximum_set(actor=self.viewer, character_id=character_id, **self.body)
        self.viewer.campaign.refresh_from_db()
        return get_character(self.viewer, character.id)


class LuckGrant(MemberView):
    @operation("characters_grant_luck", answer=CharacterSerializer)
    def post(self, character_id: UUID) -> Character:
        """Give a character one Luck point (GM)."""
        return luck_grant(actor=self.viewer, character_id=character_id)


class AttitudeList(MemberView):
    @operation("attitudes_list", answer=list_of(AttitudeSerializer))
    def get(self, character_id: UUID) -> Page:
        """List how an NPC regards each character in the party (GM)."""
        require_gm(self.viewer)
        attitudes = attitudes_of(self.viewer, get_character(self.viewer, character_id))
        return Page.of_all(Attitude(character=c, value=value) for c, value in attitudes.items())


class AttitudeDetail(MemberView):
    @operation("attitudes_set", body=AttitudeEditSerializer, answer=AttitudeSerializer)
    def put(self, character_id: UUID, toward_id: UUID) -> Attitude:
        """Set how an NPC regards one character (GM)."""
        return attitude_set(
            actor=self.viewer, npc_id=character_id, character_id=toward_id, **self.body
        )


class CharacterPortrait(MemberView):
    parser_classes = [file_parser("a picture")]

    @operation("portraits_read", media_type=portraits.CONTENT_TYPE)
    def get(self, character_id: UUID) -> HttpResponse:
        """Download a portrait."""
        return HttpResponse(get_portrait(self.viewer, character_id).image, portraits.CONTENT_TYPE)

    def encode(self, character_id: UUID) -> Data:
        get_controlled_character(self.viewer, character_id)
        picture = uploaded(self, "the picture")
        return {"image": portraits.portrait_encoded(picture)}

    @operation(
        "portraits_set",
        upload=BYTES,
        prepare=encode,
        answer=CharacterSerializer,
    )
    def put(self, character_id: UUID) -> Character:
        """Set a portrait.

        The body is the picture itself: a JPEG, PNG, WebP, GIF, AVIF or HEIC of at most 20 MB.
        """
        return portraits.portrait_store(actor=self.viewer, character_id=character_id, **self.body)

    @operation("portraits_remove")
    def delete(self, character_id: UUID) -> None:
        """Remove a portrait."""
        portraits.portrait_remove(actor=self.viewer, character_id=character_id)
