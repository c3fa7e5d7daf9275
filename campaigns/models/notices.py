import pgtrigger
from django.db import models

from campaigns.models.base import PublicModel
from campaigns.models.members import Member

NOTICE_CHANNEL = "rollbook_notices"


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
        triggers = [
            # Names each account whose unread notices changed, so that only its tables ask for them.
            pgtrigger.Trigger(
                name="notify_readers",
                when=pgtrigger.After,
                operation=pgtrigger.Insert
                | pgtrigger.Delete
                | pgtrigger.UpdateOf("member_id", "read_at"),  # type: ignore[no-untyped-call]
                func=f"""
                    PERFORM pg_notify('{NOTICE_CHANNEL}', user_id::text) FROM campaigns_member
                    WHERE user_id IS NOT NULL AND id IN (
                        CASE WHEN OLD.read_at IS NULL THEN OLD.member_id END,
                        CASE WHEN NEW.read_at IS NULL THEN NEW.member_id END
                    );
                    RETURN NULL;
                """,
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} for {self.member_id}"
