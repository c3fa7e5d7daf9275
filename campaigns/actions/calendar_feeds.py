import secrets

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.actions.accounts import account_lock
from accounts.models import User
from campaigns.access.tokens import check_maker
from campaigns.models import CalendarFeed, Token


@transaction.atomic
def calendar_feed_create(*, user: User, made_by: Token | None = None) -> CalendarFeed:
    """Gives the feed that they already have, if any, so that a second click breaks nothing.

    One that is `made_by` a token is revoked with it, and a token is given no other.
    """
    if made_by:
        check_maker(account_lock(user), made_by, campaign_id=None)
    fields = {"secret": secrets.token_urlsafe(32), "made_by": made_by}
    feed, _ = CalendarFeed.objects.get_or_create(user=user, defaults=fields)
    if made_by and feed.made_by_id != made_by.id:
        problem = "You have a feed that this token did not make. Revoke it first."
        raise ValidationError(problem, code="conflict")
    return feed


def calendar_feed_revoke(*, user: User) -> None:
    CalendarFeed.objects.filter(user=user).delete()
