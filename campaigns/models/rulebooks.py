from functools import lru_cache
from uuid import UUID

import pgtrigger
from django.db import models

from campaigns.models.base import PublicModel
from campaigns.rulebooks.reading import book_in
from campaigns.systems.rulebook import RulebookSystem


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


@lru_cache(maxsize=128)
def rules_of(key: str, version_id: UUID) -> RulebookSystem:
    """A version never changes, so it is read once."""
    version = RulebookVersion.objects.get(id=version_id)
    versions = RulebookVersion.objects.filter(campaign=version.campaign_id)
    ids: dict[int, UUID] = {}

    def numbered(number: int) -> RulebookSystem | None:
        if number not in ids:  # It may be newer than this one.
            ids.update(versions.values_list("number", "id"))
        return rules_of(key, ids[number]) if number in ids else None

    return RulebookSystem(key, book_in(version.text), version.number, earlier=numbered)
