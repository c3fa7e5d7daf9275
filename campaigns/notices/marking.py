from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from campaigns.models import Notice


@transaction.atomic
def mark(notices: QuerySet[Notice], **times: datetime | None) -> list[Notice]:
    """Note how far a sender has come with these, and return those that it could.

    A sender holds no campaign's lock, so waiting for a row could deadlock with someone's roll.
    It passes over any that is held, which is being read or cleared anyway.
    """
    free = list(notices.select_for_update(of=["self"], skip_locked=True))
    Notice.objects.filter(id__in=[notice.id for notice in free]).update(**times)
    return free
