import re

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Campaign, Member
from campaigns.models.base import PublicModel
from wiki.models.references import Reference

PICTURES_TOOL = "pictures"
MOST_PICTURES = 10_000
UNCAPTIONED = "Picture"
MARKUP = re.compile(r"[\\\[\]`<|]")  # What could end a caption, or a table's cell around it.


class Picture(PublicModel):
    """It has no audience of its own: it is as secret as the places that use it."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="pictures")
    added_by = models.ForeignKey(Member, models.PROTECT, related_name="+")
    added_at = models.DateTimeField(default=timezone.now)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    size = models.PositiveIntegerField()
    image = models.BinaryField()  # A WebP.
    digest = models.CharField(max_length=64, default="")  # Its SHA-256.
    unused_since = models.DateTimeField(null=True)  # When the pruning first found it so.

    class Meta:
        indexes = [models.Index(fields=["digest"], name="picture_digest")]

    def __str__(self) -> str:
        return f"Picture {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("picture", args=[self.campaign_id, self.id])

    @property
    def page_url(self) -> str:
        return reverse("picture_page", args=[self.campaign_id, self.id])

    def markdown(self, caption: str = "") -> str:
        """What shows it in a note or a post."""
        words = MARKUP.sub(r"\\\g<0>", " ".join(caption.split())) or UNCAPTIONED
        return f"![{words}]({self.get_absolute_url()})"


class PictureUse(Reference):
    """That a text names a picture, or that an earlier version of it did.

    It `is_secret` unless the open text has the picture from a writer who could see it.
    """

    picture = models.ForeignKey(Picture, models.CASCADE, related_name="uses")
    # How often the open text names it. Only a writer who adds to that can pass the picture on.
    times = models.PositiveIntegerField(default=0)
    # The note's last revision that showed it to its readers, if a later one stopped.
    shown_until = models.PositiveIntegerField(null=True)

    def __str__(self) -> str:
        return f"Use of picture {self.picture_id}"
