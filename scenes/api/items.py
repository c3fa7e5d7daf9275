from uuid import UUID

from django.urls import path
from rest_framework import serializers

from campaigns import limits
from campaigns.access.characters import get_character
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Input, Shape, optional_text
from campaigns.api.base.views import MemberView
from scenes.access.items import get_item, items_of
from scenes.actions.items import item_add, item_adjust, item_move, item_remove, item_update
from scenes.models.items import ITEM_NOTE_LENGTH, LARGEST_PILE, Item

SIZE = limits.MODIFIER_SIZE


def holder_field(source: str) -> serializers.UUIDField:
    about = "A character, or null for the party’s stash."
    return serializers.UUIDField(source=source, allow_null=True, help_text=about)


def announce_field() -> serializers.BooleanField:
    return serializers.BooleanField(default=True, help_text="Whether a line in the log says so.")


class ItemSerializer(Shape):
    id = serializers.UUIDField()
    character = holder_field("character_id")
    name = serializers.CharField()
    quantity = serializers.IntegerField()
    note = serializers.CharField()
    saved_test = serializers.UUIDField(source="test.id", allow_null=True)
    modifier = serializers.IntegerField()
    skill = serializers.CharField(help_text="The key of the one that the modifier is for, if any.")
    in_use = serializers.BooleanField(help_text="Whether the modifier counts in rolls.")


class ItemEditSerializer(Input):
    name = serializers.CharField(max_length=limits.NAME_LENGTH, required=False)
    quantity = serializers.IntegerField(min_value=0, max_value=LARGEST_PILE, required=False)
    note = optional_text(ITEM_NOTE_LENGTH)
    saved_test = serializers.UUIDField(source="saved_test_id", required=False, allow_null=True)
    modifier = serializers.IntegerField(min_value=-SIZE, max_value=SIZE, required=False)
    skill = optional_text(limits.NAME_LENGTH, "By key or by name. Blank is every test.")
    in_use = serializers.BooleanField(
        required=False, help_text="Only what is on a sheet and has a modifier can be."
    )


class NewItemSerializer(ItemEditSerializer):
    name = serializers.CharField(max_length=limits.NAME_LENGTH)
    quantity = serializers.IntegerField(min_value=1, max_value=LARGEST_PILE, default=1)


class ItemAdjustmentSerializer(Input):
    amount = serializers.IntegerField(min_value=-LARGEST_PILE, max_value=LARGEST_PILE)


class ItemMoveSerializer(Input):
    to = holder_field("to_id")
    quantity = serializers.IntegerField(
        min_value=1, max_value=LARGEST_PILE, required=False, help_text="Without it, all of them."
    )
    announce = announce_field()


class CharacterItems(MemberView):
    @operation("items_list", answer=list_of(ItemSerializer))
    def get(self, character_id: UUID) -> Page:
        """List the items on a sheet, by name."""
        return Page.of_all(items_of(self.viewer, get_character(self.viewer, character_id)))

    @operation("items_add", body=NewItemSerializer, answer=ItemSerializer, status=201)
    def post(self, character_id: UUID) -> Item:
        """Add an item to a character that you roll for.

        It joins an equal pile, if there is one. A modifier is in use unless you say otherwise.
        """
        return item_add(actor=self.viewer, character_id=character_id, **self.body)


class StashItems(MemberView):
    @operation("stash_list_items", answer=list_of(ItemSerializer))
    def get(self) -> Page:
        """List the items in the party’s stash, by name."""
        return Page.of_all(items_of(self.viewer, None))

    @operation("stash_add_item", body=NewItemSerializer, answer=ItemSerializer, status=201)
    def post(self) -> Item:
        """Add an item to the party’s stash. It joins an equal pile, if there is one."""
        return item_add(actor=self.viewer, character_id=None, **self.body)


class ItemDetail(MemberView):
    @operation("items_read", answer=ItemSerializer)
    def get(self, item_id: UUID) -> Item:
        """Read an item."""
        return get_item(self.viewer, item_id)

    @operation("items_update", body=ItemEditSerializer, answer=ItemSerializer)
    def patch(self, item_id: UUID) -> Item:
        """Change an item of your own character’s, or in the stash."""
        return item_update(actor=self.viewer, item_id=item_id, **self.body)

    @operation("items_delete")
    def delete(self, item_id: UUID) -> None:
        """Remove a whole pile."""
        item_remove(actor=self.viewer, item_id=item_id)


class ItemAdjust(MemberView):
    @operation("items_adjust", body=ItemAdjustmentSerializer, answer=ItemSerializer)
    def post(self, item_id: UUID) -> Item:
        """Add a signed amount to a pile, whatever it holds by now."""
        return item_adjust(actor=self.viewer, item_id=item_id, **self.body)


class ItemMove(MemberView):
    @operation("items_move", body=ItemMoveSerializer, answer=ItemSerializer)
    def post(self, item_id: UUID) -> Item:
        """Move some or all of a pile to a character or the stash.

        The answer is the receiver’s pile, which has another id. Once all has moved, this id is
        not found.
        """
        return item_move(actor=self.viewer, item_id=item_id, **self.body)


urlpatterns = [
    path("characters/<uuid:character_id>/items/", CharacterItems.as_view(), name="character_items"),
    path("stash/items/", StashItems.as_view(), name="stash_items"),
    path("items/<uuid:item_id>/", ItemDetail.as_view(), name="item"),
    path("items/<uuid:item_id>/adjust/", ItemAdjust.as_view(), name="item_adjust"),
    path("items/<uuid:item_id>/move/", ItemMove.as_view(), name="item_move"),
]
