"""Connecting a campaign to a Discord channel. Nothing here posts: `discord.posting` does."""

import re

from django.core.exceptions import ValidationError

from bridges.discord.access import webhook_of
from bridges.models import DiscordWebhook
from campaigns.actions.locking import GMS, locked
from campaigns.models import Member

ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?/webhooks"
    r"/(?P<number>\d{15,20})/(?P<token>[\w-]{20,200})/?(?:\?thread_id=(?P<thread>\d{15,20}))?",
    re.ASCII,
)


def webhook_set(
    *,
    actor: Member,
    site_url: str,
    address: str = "",
    posts_rolls: bool | None = None,
    posts_requests: bool | None = None,
    posts_reminders: bool | None = None,
    posts_story: bool | None = None,
) -> DiscordWebhook:
    """Choose what is posted. With an `address`, start afresh in that channel from this moment.

    Posts that wait after a failure follow the same webhook to another thread.
    """
    with locked(actor, GMS) as actor:
        webhook = webhook_of(actor)
        if address or webhook is None:
            webhook = _connect(actor, address, replacing=webhook)
        asked = {
            "site_url": site_url,
            "posts_rolls": posts_rolls,
            "posts_requests": posts_requests,
            "posts_reminders": posts_reminders,
            "posts_story": posts_story,
        }
        changes = {name: value for name, value in asked.items() if value is not None}
        for name, value in changes.items():
            setattr(webhook, name, value)
        # The other fields are the sender's, which takes no lock.
        webhook.save(update_fields=changes if webhook.pk else None)
        return webhook


def webhook_greet(*, actor: Member) -> None:
    """Ask for a test message, and cut short the wait after a failure."""
    with locked(actor, GMS) as actor:
        webhook = webhook_of(actor)
        if webhook is None or webhook.is_gone:
            raise ValidationError("Paste the address of a webhook first.")
        row = DiscordWebhook.objects.filter(id=webhook.id)
        row.update(owes_greeting=True)
        row.filter(failures__gt=0).update(wait_until=None)


def webhook_remove(*, actor: Member) -> None:
    with locked(actor, GMS, even_if_archived=True) as actor:
        DiscordWebhook.objects.filter(campaign=actor.campaign).delete()


def _connect(actor: Member, address: str, replacing: DiscordWebhook | None) -> DiscordWebhook:
    found = ADDRESS.fullmatch(address.strip())
    if not found:
        problem = "Paste a webhook’s address, which starts with https://discord.com/api/webhooks/."
        raise ValidationError({"address": problem})
    latest = actor.campaign.events.order_by("id").values_list("id", flat=True).last()
    webhook = DiscordWebhook(campaign=actor.campaign, cursor=latest or 0, **found.groupdict(""))
    if replacing:
        webhook.posts_rolls = replacing.posts_rolls
        webhook.posts_requests = replacing.posts_requests
        webhook.posts_reminders = replacing.posts_reminders
        webhook.posts_story = replacing.posts_story
        if replacing.failures and replacing.token == webhook.token:
            webhook.cursor = replacing.cursor  # Only the thread is put right, so its posts follow.
        # A new row, so that the answer to a post under way is not taken for the new channel's.
        replacing.delete()
    return webhook
