from uuid import UUID

from django.db import models

from campaigns.models import Campaign, Note


class Reference(models.Model):
    """Something that a text points at. The text is a note's, or that of an entry in the log."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    note = models.ForeignKey(Note, models.CASCADE, null=True, related_name="%(class)ss")
    entry_id = models.UUIDField(null=True, db_index=True)
    # Whether it stands only in the text's secret blocks.
    is_secret = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def holder_id(self) -> UUID | None:
        return self.note_id or self.entry_id
