"""Keeping the webhook from repeating what the answer to a command has said."""

from collections.abc import Sequence

from django.db.models import Q

from bridges.models import DiscordWebhook
from campaigns.models import Event
from rolls.models import Request, Roll


def told_in_channel(channel_number: str, made: Sequence[Roll | Request]) -> None:
    """Note that a channel is shown these new rolls or requests. Later changes are still posted.

    Call it in the transaction that made them, which holds the campaign's lock.
    """
    if not made:
        return
    webhooks = DiscordWebhook.objects.filter(campaign=made[0].campaign_id, is_gone=False)
    webhook = webhooks.first()
    if webhook is None or not webhook.posts_in(channel_number):
        return
    unposted = Event.objects.filter(campaign=webhook.campaign_id, id__gt=webhook.cursor)
    new = Q(kind__in=[Event.Kind.ROLL, Event.Kind.REQUEST], subject__in=[each.id for each in made])
    webhooks.update(
        told=list(unposted.filter(new | Q(id__in=webhook.told)).values_list("id", flat=True))
    )
