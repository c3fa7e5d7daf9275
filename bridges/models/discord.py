from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from campaigns.models import Campaign


class DiscordWebhook(models.Model):
    """A campaign's channel: what goes to it, how far posting has come, and how that is going."""

    campaign = models.OneToOneField(Campaign, models.PROTECT, related_name="+")
    # The parts of the pasted address. No host is kept, so no row can send a post elsewhere.
    number = models.CharField(max_length=20)
    token = models.CharField(max_length=200)
    thread = models.CharField(max_length=20, blank=True)
    # Where Discord said that the latest message went: a channel or a thread.
    channel = models.CharField(max_length=20, blank=True, db_default="")
    # Where the GM reached this site, for the links of a site that has no ROLLBOOK_URL.
    site_url = models.TextField()

    posts_rolls = models.BooleanField(default=True)
    posts_requests = models.BooleanField(default=True)
    posts_reminders = models.BooleanField(default=True)
    posts_story = models.BooleanField(default=False, db_default=False)

    # The id of the last event that is dealt with. It is no foreign key, as events are pruned.
    cursor = models.BigIntegerField()
    # Later events that the answer to a command has shown in this channel.
    told = ArrayField(models.BigIntegerField(), default=list)
    # The coming sessions that were announced, each with its time: a moved one is announced again.
    reminded = ArrayField(models.TextField(), default=list)
    owes_greeting = models.BooleanField(default=True)

    posted_at = models.DateTimeField(null=True)
    wait_until = models.DateTimeField(null=True)
    problem = models.TextField(blank=True)
    failures = models.PositiveIntegerField(default=0)
    # Discord bans sites that keep calling a webhook that was deleted.
    is_gone = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Discord channel of {self.campaign}"

    def posts_in(self, channel_number: str) -> bool:
        """Until Discord has said where it posts, a group is taken to have one channel."""
        return (self.thread or self.channel) in (channel_number, "")

    @property
    def is_waiting(self) -> bool:
        return self.wait_until is not None and self.wait_until > timezone.now()

    @property
    def is_greeting(self) -> bool:
        """Whether a test message is about to go, and so to show if `problem` still stands."""
        return self.owes_greeting and not (self.problem and self.is_waiting)
