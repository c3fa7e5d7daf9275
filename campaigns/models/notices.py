from django.db import models

from campaigns.models.base import PublicModel
from campaigns.models.members import Member


class Notice(PublicModel):
    """Says that something wants a member's attention, never what: that is read when it is shown."""

    member = models.ForeignKey(Member, models.PROTECT, related_name="notices", db_index=False)
    kind = models.CharField(max_length=32)  # A key of `NOTICE_KINDS`.
    subject = models.UUIDField()
    created_at = models.DateTimeField()
    expires_at = models.DateTimeField(null=True)  # For a cause that ends without a write.
    read_at = models.DateTimeField(null=True)
    # When each other way of telling dealt with it.
    mailed_at = models.DateTimeField(null=True)
    pinged_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["member", "kind", "subject"], name="notice_once")
        ]
        indexes = [models.Index(fields=["subject"], name="notice_subject")]

    def __str__(self) -> str:
        return f"{self.kind} for {self.member_id}"
