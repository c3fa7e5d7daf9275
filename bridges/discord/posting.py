"""The periodic job that posts. It takes no campaign's lock, so no roll ever waits for it."""

import logging
from concurrent.futures import ThreadPoolExecutor, as_completed
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.turns import standing_by
from bridges.discord.answers import Answer, Result
from bridges.discord.client import deliver, new_client
from bridges.discord.outbox import Post, imminent_sessions, next_post
from bridges.models import DiscordWebhook
from campaigns.models import Event

logger = logging.getLogger(__name__)
CHANNELS_AT_ONCE = 8
# The first pause, which doubles, and the longest. Discord bars a site that it keeps refusing.
PAUSES = {Result.FAILED: (10, 15 * 60), Result.BLOCKED: (15 * 60, 6 * 60 * 60)}


def post_to_discord() -> None:
    """Send each channel its next message. One message at a time is what keeps a channel's order."""
    if not settings.ROLLBOOK_DISCORD_API:
        return
    posts = [(webhook, post) for webhook in _due_webhooks() if (post := _prepare(webhook))]
    if not posts:
        return
    with new_client() as client, ThreadPoolExecutor(CHANNELS_AT_ONCE) as pool:
        calls = {pool.submit(deliver, client, w, post.cards): (w, post) for w, post in posts}
        while calls:
            with standing_by():
                call = next(as_completed(calls))
            _record(*calls.pop(call), call.result())


def _due_webhooks() -> QuerySet[DiscordWebhook]:
    campaign = OuterRef("campaign")
    news = Event.objects.filter(campaign=campaign, id__gt=OuterRef("cursor"), is_public=True)
    reminders = Exists(imminent_sessions().filter(campaign=campaign))
    return (
        DiscordWebhook.objects.filter(campaign__archived_at=None, campaign__deleted_at=None)
        .filter(Q(wait_until=None) | Q(wait_until__lte=timezone.now()), is_gone=False)
        .filter(Q(owes_greeting=True) | Exists(news) | Q(reminders, posts_reminders=True))
        .select_related("campaign")
        .order_by("failures")
    )


def _prepare(webhook: DiscordWebhook) -> Post | None:
    try:
        post = next_post(webhook)
    except DatabaseError:
        raise
    except Exception:  # One campaign's trouble must not silence the others.
        logger.exception("Could not write a Discord post for campaign %s", webhook.campaign_id)
        answer = Answer(Result.FAILED, "Rollbook could not write a post. The site’s log says why.")
        _record(webhook, Post(webhook.cursor), answer)
        return None
    if not post.cards and post.cursor != webhook.cursor:
        DiscordWebhook.objects.filter(id=webhook.id).update(cursor=post.cursor)
    return post if post.cards else None


def _record(webhook: DiscordWebhook, post: Post, answer: Answer) -> None:
    now, wait = timezone.now(), answer.wait
    changes: dict[str, object] = {"problem": answer.problem, "failures": 0}
    if answer.result in (Result.DELIVERED, Result.REFUSED):
        changes |= {"cursor": post.cursor, "reminded": post.reminded}
        if webhook.owes_greeting:
            changes["owes_greeting"] = False
    match answer.result:
        case Result.DELIVERED:
            changes["posted_at"] = now
        case Result.FAILED | Result.BLOCKED:
            first, longest = PAUSES[answer.result]
            changes["failures"] = webhook.failures + 1
            wait = max(wait, min(first * 2**webhook.failures, longest))
        case Result.GONE:
            changes |= {"is_gone": True, "token": ""}

    row = DiscordWebhook.objects.filter(id=webhook.id)
    row.update(**changes)
    until = now + timedelta(seconds=wait)
    waiting = DiscordWebhook.objects.all() if answer.wait_is_for_all else row
    waiting.exclude(wait_until__gt=until).update(wait_until=until)
