import re

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Campaign, Member
from campaigns.models.base import PublicModel
from wiki.models.references import Reference

PICTURES_TOOL = "pictures"
MOST_PICTURES = 10_000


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

    def get_absolute_url(self) -> str:
        return reverse("picture", args=[self.campaign_id, self.id])

    def markdown(self, caption: str = "") -> str:
        """What shows it in a note or a post."""
        words = re.sub(r"[\\\[\]`<|]", r"\\\g<0>", " ".join(caption.split()))
        return f"![{words}]({self.get_absolute_url()})"


class PictureUse(Reference):
    picture = models.ForeignKey(Picture, models.CASCADE, related_name="uses")

    def __str__(self) -> str:
        return f"Use of picture {self.picture_id}"
