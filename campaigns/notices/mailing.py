"""The periodic job that mails each account the notices that it has left unread."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db import DatabaseError
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.turns import standing_by
from campaigns.access.notices import unread_notices
from campaigns.models import MailPause, Notice
from campaigns.notices.letters import letter_of
from campaigns.notices.marking import mark

logger = logging.getLogger(__name__)

UNREAD_FOR = timedelta(minutes=10)
STALE_AFTER = timedelta(days=7)
PAUSE = timedelta(minutes=10)
PAUSE_WHILE_AWAY = timedelta(hours=1)
FIRST_RETRY, LAST_RETRY = 60, 6 * 60 * 60  # Seconds. The wait doubles from the one to the other.


def mail_notices() -> None:
    if not settings.ROLLBOOK_SENDS_EMAIL:
        return
    accounts = User.objects.filter(id__in=_due().values("member__user"))
    for user in accounts.exclude(mail_pause__until__gt=timezone.now()):
        try:
            _mail(user)
        except DatabaseError:
            raise
        except Exception as error:  # One account's trouble must not silence the others.
            foreseen = isinstance(error, OSError)
            logger.error("Could not mail account %s: %s", user.id, error, exc_info=not foreseen)
            _pause_after_failure(user)


def _due() -> QuerySet[Notice]:
    now = timezone.now()
    wanted = unread_notices().filter(member__notice_choice__by_email=True, mailed_at=None)
    ripe = wanted.filter(created_at__range=(now - STALE_AFTER, now - UNREAD_FOR))
    return ripe.exclude(member__user__email="")


def _mail(user: User) -> None:
    # The server is reached first, which can be slow, so that what is read next is fresh.
    with _mail_server() as server:
        user.refresh_from_db()
        pause = PAUSE_WHILE_AWAY if _is_away(user) else PAUSE
        with _claimed(_due().filter(member__user=user)) as notices:
            if not (letter := letter_of(user, notices)):
                return
            with standing_by():
                server.send_messages([letter])
    _pause(user, pause)


@contextmanager
def _mail_server() -> Iterator[BaseEmailBackend]:
    server: BaseEmailBackend = get_connection()
    try:
        with standing_by():
            server.open()
        yield server
    finally:
        with standing_by(), suppress(OSError):  # A bad goodbye takes no message back.
            server.close()


@contextmanager
def _claimed(due: QuerySet[Notice]) -> Iterator[list[Notice]]:
    """Marked before they are sent, and due again only when it is certain that they were not.

    So a stop or a broken line can lose a message, but never repeats one.
    """
    notices = mark(due, mailed_at=timezone.now())
    try:
        yield notices
    except Exception as error:
        was_refused = isinstance(error, SMTPResponseException | SMTPRecipientsRefused)
        if was_refused or not isinstance(error, OSError):
            mark(Notice.objects.filter(id__in=[notice.id for notice in notices]), mailed_at=None)
        raise


def _is_away(user: User) -> bool:
    """Whether an earlier message of the last day has not brought them to the site."""
    since = timezone.now() - timedelta(days=1)
    return unread_notices().filter(member__user=user, mailed_at__gt=since).exists()


def _pause_after_failure(user: User) -> None:
    earlier = MailPause.objects.filter(user=user).values_list("failures", flat=True).first() or 0
    _pause(user, timedelta(seconds=min(FIRST_RETRY * 2**earlier, LAST_RETRY)), earlier + 1)


def _pause(user: User, length: timedelta, failures: int = 0) -> None:
    pause = {"until": timezone.now() + length, "failures": failures}
    MailPause.objects.update_or_create(user=user, defaults=pause)
