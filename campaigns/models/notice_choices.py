from django.conf import settings
from django.db import models

from campaigns.models.members import Member


class NoticeChoice(models.Model):
    """How a member is told of their notices besides the inbox. Without a row, in no other way."""

    member = models.OneToOneField(Member, models.PROTECT, related_name="notice_choice")
    by_browser = models.BooleanField(default=False)
    by_email = models.BooleanField(default=False)
    by_discord = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"How {self.member} is told"

    @property
    def ways(self) -> list[str]:
        chosen = {"browser": self.by_browser, "email": self.by_email, "Discord": self.by_discord}
        return [way for way, is_chosen in chosen.items() if is_chosen]


class MailPause(models.Model):
    """How long an account is left in peace after the latest try to mail it its notices."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="mail_pause")
    until = models.DateTimeField()
    failures = models.PositiveIntegerField(default=0)  # In a row.

    def __str__(self) -> str:
        return f"No mail for {self.user} until {self.until}"
