from django.db import models

from campaigns.models import Member


class ReadMark(models.Model):
    """How far a member has read the log. It is never shown, so it tells of no secret entry."""

    member = models.OneToOneField(Member, models.PROTECT, related_name="+")
    read_to = models.DateTimeField()  # The time of an entry.

    def __str__(self) -> str:
        return f"How far {self.member_id} has read"
