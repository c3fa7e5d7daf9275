from django.db import models

from accounts.sorting import ALPHABETICAL
from campaigns import limits
from campaigns.models import Campaign, Character, SavedTest
from campaigns.models.base import PublicModel

ITEMS_TOOL = "items"
MOST_ITEMS = 500  # On one sheet, or in the stash.
LARGEST_PILE = 1_000_000
ITEM_NOTE_LENGTH = 2_000
PAST_USES_KEPT = 500  # In a campaign.


class Item(PublicModel):
    """A pile of equal things on a sheet or, without a character, in the party's stash.

    A row never changes hands. What moves joins a pile of the receiver's, or makes a new one, so a
    button that was drawn for the old pile cannot take it from its new holder.
    """

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="items", db_index=False)
    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="items")
    name = models.CharField(max_length=limits.NAME_LENGTH, db_collation=ALPHABETICAL)
    quantity = models.PositiveIntegerField(default=1)  # At 0 it stays listed, and does nothing.
    note = models.TextField(blank=True)
    saved_test = models.ForeignKey(SavedTest, models.PROTECT, null=True, related_name="+")
    modifier = models.SmallIntegerField(default=0)
    skill = models.TextField(blank=True)  # A key. Without one, the modifier counts in every test.
    # Since when the modifier has counted as it now stands.
    in_use_since = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["campaign", "character"], name="item_holder")]

    def __str__(self) -> str:
        return self.name

    @property
    def in_use(self) -> bool:
        return self.in_use_since is not None

    @property
    def is_put_away(self) -> bool:
        return bool(self.modifier) and not self.in_use

    @property
    def can_be_used(self) -> bool:
        return bool(self.character_id and self.modifier and self.quantity)

    @property
    def test(self) -> SavedTest | None:
        """Its saved test, unless a GM has deleted that since."""
        if not self.saved_test or self.saved_test.retired_at:
            return None
        self.saved_test.campaign = self.campaign
        return self.saved_test


class PastUse(PublicModel):
    """A modifier that an item gave for a time. It is kept for correcting the rolls of that time."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="past_uses")
    character = models.ForeignKey(Character, models.PROTECT, related_name="past_uses")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    modifier = models.SmallIntegerField()
    skill = models.TextField(blank=True)
    in_use_since = models.DateTimeField()
    ended_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
