"""The periodic job that posts. It takes no campaign's lock, so no roll ever waits for it."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.turns import standing_by
from bridges.discord.answers import Answer, Result
from bridges.discord.client import deliver, new_client
from bridges.discord.outbox import Batch, imminent_sessions, next_post
from bridges.discord.pings import Ping, next_ping, owed_a_ping
from bridges.models import DiscordWebhook
from campaigns.models import Event

logger = logging.getLogger(__name__)
CHANNELS_AT_ONCE = 8
# The first pause, which doubles, and the longest. Discord bars a site that it keeps refusing.
PAUSES = {Result.FAILED: (10, 15 * 60), Result.BLOCKED: (15 * 60, 6 * 60 * 60)}

Writer = Callable[[DiscordWebhook], Batch | Ping]


def post_to_discord() -> None:
    """Send each channel its next message. One message at a time is what keeps a channel's order.

    Pings have a round of their own, so that a crowd of them holds up no roll.
    """
    if not settings.ROLLBOOK_DISCORD_API:
        return
    _send_round(_open_webhooks().filter(_owed_a_post()), next_post)
    _send_round(_open_webhooks().filter(owed_a_ping()), next_ping)


def _open_webhooks() -> QuerySet[DiscordWebhook]:
    return (
        DiscordWebhook.objects.filter(campaign__archived_at=None, campaign__deleted_at=None)
        .filter(Q(wait_until=None) | Q(wait_until__lte=timezone.now()), is_gone=False)
        .select_related("campaign")
        .order_by("failures")
    )


def _owed_a_post() -> Q:
    campaign = OuterRef("campaign")
    news = Event.objects.filter(campaign=campaign, id__gt=OuterRef("cursor"), is_public=True)
    reminders = Exists(imminent_sessions().filter(campaign=campaign))
    return Q(owes_greeting=True) | Exists(news) | Q(reminders, posts_reminders=True)


def _send_round(webhooks: Iterable[DiscordWebhook], write: Writer) -> None:
    parcels = [(webhook, parcel) for webhook in webhooks if (parcel := _prepare(webhook, write))]
    if not parcels:
        return
    with new_client() as client, ThreadPoolExecutor(CHANNELS_AT_ONCE) as pool:
        calls = {pool.submit(deliver, client, w, each.message): (w, each) for w, each in parcels}
        while calls:
            with standing_by():
                call = next(as_completed(calls))
            (webhook, parcel), answer = calls.pop(call), call.result()
            with transaction.atomic():
                _record(webhook, answer)
                if answer.result in (Result.DELIVERED, Result.REFUSED):
                    parcel.settle(webhook)


def _prepare(webhook: DiscordWebhook, write: Writer) -> Batch | Ping | None:
    try:
        parcel = write(webhook)
    except DatabaseError:
        raise
    except Exception:  # One campaign's trouble must not silence the others.
        logger.exception("Could not write a Discord post for campaign %s", webhook.campaign_id)
        problem = "Rollbook could not write a post. The site’s log says why."
        _record(webhook, Answer(Result.FAILED, problem))
        return None
    if parcel.is_empty:
        parcel.settle(webhook)
        return None
    return parcel


def _record(webhook: DiscordWebhook, answer: Answer) -> None:
    now, wait = timezone.now(), answer.wait
    changes: dict[str, object] = {"problem": answer.problem, "failures": 0}
    match answer.result:
        case Result.DELIVERED:
            changes |= {"posted_at": now, "channel": answer.channel or webhook.channel}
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
