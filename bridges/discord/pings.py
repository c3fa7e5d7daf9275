"""Mentioning a member in the campaign's channel, which anyone there can read.

A notice that is secret gets no ping at all. Even a wordless one would show the channel that
somebody had just been whispered to.
"""

from dataclasses import dataclass, field
from datetime import timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from bridges.discord.cards import escaped, size_of
from bridges.discord.outbox import site_url_of
from bridges.models import DiscordUser, DiscordWebhook
from campaigns.access.notices import SeenNotice, see_notices, unread_notices
from campaigns.models import Notice
from campaigns.notices.marking import mark

STALE_AFTER = timedelta(days=1)
NOTICES_AT_ONCE = 200
MOST_LISTED = 5
ROOM = 1900  # Of Discord's 2,000 characters. The rest is for the mention and the count.


@dataclass
class Ping:
    """One message for one person, and the notices that it deals with, told or not."""

    notices: list[UUID] = field(default_factory=list)
    number: str = ""
    lines: list[str] = field(default_factory=list)

    def settle(self, webhook: DiscordWebhook) -> None:
        mark(Notice.objects.filter(id__in=self.notices), pinged_at=timezone.now())

    @property
    def is_empty(self) -> bool:
        return not self.lines

    @property
    def message(self) -> dict[str, object]:
        # A mention in an embed pings nobody.
        content = f"<@{self.number}> " + "\n".join(self.lines)
        return {"content": content, "allowed_mentions": {"users": [self.number]}}


def owed_a_ping() -> Exists:
    """For a query of webhooks."""
    return Exists(_due().filter(member__campaign=OuterRef("campaign")))


def next_ping(webhook: DiscordWebhook) -> Ping:
    """For whoever has waited longest with something that may be said."""
    due = _due().filter(member__campaign=webhook.campaign).order_by("created_at", "id")
    notices = list(due[:NOTICES_AT_ONCE])
    public = {seen.id: seen for seen in see_notices(notices) if seen.public_text}
    ping = Ping([notice.id for notice in notices if notice.id not in public])
    member = next((notice.member for notice in notices if notice.id in public), None)
    if member and (link := DiscordUser.objects.filter(user__members=member).first()):
        theirs = [
            public[each.id] for each in notices if each.member == member and each.id in public
        ]
        ping.notices += [seen.id for seen in theirs]
        ping.number, ping.lines = link.number, _lines(theirs, site_url_of(webhook))
    return ping


def _due() -> QuerySet[Notice]:
    wanted = unread_notices().filter(member__notice_choice__by_discord=True, pinged_at=None)
    linked = wanted.filter(member__user__in=DiscordUser.objects.values("user"))
    return linked.filter(created_at__gt=timezone.now() - STALE_AFTER)


def _lines(notices: list[SeenNotice], site_url: str) -> list[str]:
    # The angle brackets keep Discord from fetching the page for a preview.
    lines = [f"{escaped(n.public_text, 300)} <{site_url}{n.url}>" for n in notices[:MOST_LISTED]]
    while size_of("\n".join(lines)) > ROOM:
        lines.pop()
    more = len(notices) - len(lines)
    return [*lines, f"And {more} more."] if more else lines
