import secrets

from accounts.models import User
from campaigns.models import CalendarFeed


def calendar_feed_create(*, user: User) -> CalendarFeed:
    """Gives the feed that they already have, if any, so that a second click breaks nothing."""
    secret = secrets.token_urlsafe(32)
    return CalendarFeed.objects.get_or_create(user=user, defaults={"secret": secret})[0]


def calendar_feed_revoke(*, user: User) -> None:
    CalendarFeed.objects.filter(user=user).delete()
