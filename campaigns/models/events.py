import uuid

import pgtrigger
from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.events.kinds import kind_choices
from campaigns.models.campaigns import Campaign
from campaigns.models.members import Member

EVENT_CHANNEL = "rollbook_events"


class Event(models.Model):
    """Says that something changed, never what it now is: each viewer reads that for themselves.

    It is written under the campaign's lock, so within a campaign ids rise in commit order.
    """

    class Kind(models.TextChoices):
        """Names for some of the keys of `EVENT_KINDS`. A higher app keeps its own."""

        ROLL = "roll"
        ROLL_CHANGE = "roll_change"
        REQUEST = "request"
        REQUEST_CHANGE = "request_change"
        SESSION = "session"  # The live session or its scene.
        PARTY = "party"  # The characters or their Luck.

    # The only id that leaves the server: a gap in `id` would betray a secret roll.
    uuid = models.UUIDField(default=uuid.uuid4, unique=True)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="events", db_index=False)
    kind = models.CharField(max_length=32, choices=kind_choices)
    subject = models.UUIDField(null=True)
    # GMs get every event. Others get the public ones and those that name them.
    is_public = models.BooleanField()
    members = ArrayField(models.UUIDField(), default=list)
    created_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["campaign", "id"], name="event_order")]
        triggers = [
            # PostgreSQL delivers this on commit, and once however many events were stored.
            pgtrigger.Trigger(
                name="notify_streams",
                when=pgtrigger.After,
                operation=pgtrigger.Insert,
                func=f"PERFORM pg_notify('{EVENT_CHANNEL}', NEW.campaign_id::text); RETURN NULL;",
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.uuid}"

    def reaches(self, viewer: Member) -> bool:
        return viewer.is_gm or self.is_public or viewer.id in self.members
