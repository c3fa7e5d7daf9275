import pgtrigger
from django.db import models

from campaigns.models.base import PublicModel


class RulebookVersion(PublicModel):
    """A campaign's rulebook as it was saved once. Each roll names its version's number."""

    campaign = models.ForeignKey(
        "Campaign", models.PROTECT, related_name="rulebook_versions", db_index=False
    )
    number = models.PositiveSmallIntegerField()
    text = models.TextField()
    author = models.ForeignKey("Member", models.PROTECT, related_name="+")
    created_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_rulebook_a_number")
        ]
        triggers = [
            pgtrigger.Protect(name="append_only", operation=pgtrigger.Update | pgtrigger.Delete)
        ]

    def __str__(self) -> str:
        return f"Version {self.number}"
