from django.db import models

from campaigns.models.members import Member


class NoticeChoice(models.Model):
    """How a member is told of their notices besides the inbox. Without a row, in no other way."""

    member = models.OneToOneField(Member, models.PROTECT, related_name="notice_choice")
    by_browser = models.BooleanField(default=False)
    by_email = models.BooleanField(default=False)
    by_discord = models.BooleanField(default=False)
    # The senders' pauses. They are kept here because a notice is deleted with its cause.
    no_mail_until = models.DateTimeField(null=True)
    no_ping_until = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"How {self.member} is told"
