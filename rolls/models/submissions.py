from django.conf import settings
from django.db import models

from accounts.once.checks import KEY_LENGTH
from campaigns.models import Member


class Submission(models.Model):
    """One press of a button that rolls or posts. It holds the key and counts toward a limit."""

    member = models.ForeignKey(Member, models.PROTECT, related_name="+", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    kind = models.CharField(max_length=16, default="roll", db_default="roll")  # Which limit.
    key = models.CharField(max_length=KEY_LENGTH)
    # Of what was asked for, to tell a retry from another roll under the same key.
    digest = models.CharField(max_length=64)
    created_at = models.DateTimeField()  # By the campaign's clock, as its rolls are.
    # By the real time, for the limit. A clock that is ahead all but stands still.
    sent_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "key"], name="key_used_once")]
        indexes = [models.Index(fields=["user", "sent_at"], name="submission_rate")]

    def __str__(self) -> str:
        return self.key
