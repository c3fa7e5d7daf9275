from django.db import models

from accounts.sorting import ALPHABETICAL
from campaigns import limits
from campaigns.models import Campaign, Character, Member
from campaigns.models.base import PublicModel
from engine import notation


class Formula(PublicModel):
    """Free dice saved under a name: a character's, or a member's for rolling as nobody.

    No constraint keeps names apart, since merging two members must lose neither's formulas.
    """

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="formulas")
    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="formulas")
    member = models.ForeignKey(Member, models.PROTECT, null=True, related_name="formulas")
    name = models.CharField(max_length=limits.NAME_LENGTH, db_collation=ALPHABETICAL)
    dice = models.CharField(max_length=notation.MAX_LENGTH)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(character=None) ^ models.Q(member=None),
                name="formula_has_one_owner",
            )
        ]

    def __str__(self) -> str:
        return self.name
