from django.shortcuts import get_object_or_404

from accounts.models import User
from campaigns.models import CalendarFeed


def feed_of(user: User) -> CalendarFeed | None:
    return CalendarFeed.objects.filter(user=user).first()


def get_feed_owner(secret: str) -> User:
    return get_object_or_404(User, calendarfeed__secret=secret, is_active=True)
