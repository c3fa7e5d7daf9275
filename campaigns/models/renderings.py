from django.db import models

from campaigns.models.campaigns import Campaign
from campaigns.models.notes import Note


class Rendering(models.Model):
    """The HTML of a long note, post or campaign's description. Any of these can be thrown away."""

    id = models.UUIDField(primary_key=True)  # That of whatever holds the text.
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    note = models.ForeignKey(Note, models.CASCADE, null=True, related_name="+")
    digest = models.CharField(max_length=64)  # Of all that the HTML was made from.
    html = models.TextField()

    def __str__(self) -> str:
        return f"Rendering of {self.id}"
