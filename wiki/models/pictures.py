from django.db import models
from django.utils import timezone

from campaigns.models import Campaign, Member
from campaigns.models.base import PublicModel
from wiki.models.references import Reference


class Picture(PublicModel):
    """It has no audience of its own: it is as secret as the places that use it."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="pictures")
    added_by = models.ForeignKey(Member, models.PROTECT, related_name="+")
    added_at = models.DateTimeField(default=timezone.now)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    size = models.PositiveIntegerField()
    image = models.BinaryField()

    def __str__(self) -> str:
        return f"Picture {self.id}"


class PictureUse(Reference):
    picture = models.ForeignKey(Picture, models.CASCADE, related_name="uses")

    def __str__(self) -> str:
        return f"Use of picture {self.picture_id}"
