"""How much one account may make the site store and work through."""

from datetime import timedelta

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import Sum
from django.utils import timezone

from accounts.models import User

PERIOD = timedelta(days=30)


def check_quota(user: User, megabytes: int) -> None:
    """A task counts however it ends, since the site did the work all the same."""
    most = settings.ROLLBOOK_IMPORT_MEGABYTES
    if not (most and megabytes):
        return
    counted = user.tasks.filter(created_at__gt=timezone.now() - PERIOD)
    left = max(most - counted.aggregate(used=Sum("megabytes", default=0))["used"], 0)
    if megabytes > left:
        raise ValidationError(
            f"An account may import {most:,} MB in {PERIOD.days} days. This is {megabytes:,} MB "
            f"when unpacked, and you have {left:,} MB left. The site’s host can raise the quota."
        )
