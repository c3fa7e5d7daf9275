"""One-time keys, and the limits on how fast one account rolls or does the like."""

import hashlib
import json
import math
from dataclasses import dataclass, is_dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import connection

from accounts.once.checks import check_key
from campaigns.actions import locking
from campaigns.models import Member
from rolls.access.rolls import visible_rolls, with_record
from rolls.models import Roll, Submission

MINUTE = timedelta(minutes=1)

# One statement stores the key and finds the submission that would put the account over its limit.
# The window has an upper end so that backdated demo rolls do not count today's.
SUBMIT = """
    INSERT INTO rolls_submission (member_id, user_id, kind, key, digest, created_at, sent_at)
    VALUES (%(member)s, %(user)s, %(kind)s, %(key)s, %(digest)s, %(clock)s, %(now)s)
    ON CONFLICT (member_id, key) DO NOTHING
    RETURNING (
        SELECT sent_at FROM rolls_submission
        WHERE %(limit)s > 0 AND user_id = %(user)s AND kind = %(kind)s
            AND sent_at BETWEEN %(since)s AND %(until)s
        ORDER BY sent_at DESC OFFSET GREATEST(%(limit)s - 1, 0) LIMIT 1
    )
"""


class KeyReusedError(ValidationError):
    # For a page, whose reader has never heard of a key, and which gets a new one with this answer.
    plainly = (
        "Your last roll did go through, and is in the history. This is a different one, "
        "so nothing was rolled yet. Press the button again to roll it."
    )

    problem = (
        "This key was already used for a different roll, so nothing was rolled. "
        "Check the history, then roll again if you mean to."
    )

    def __init__(self) -> None:
        super().__init__(self.problem, code="key_reused")


class TooOftenError(ValidationError):
    kind: str  # A word that is both the thing and the doing of it.

    def __init__(self, limit: int, retry_after: int) -> None:
        super().__init__(
            f"One account can {self.kind} {limit} times a minute. Try again in {retry_after} s.",
            code=f"too_many_{self.kind}s",
        )
        self.retry_after = retry_after


class TooManyRollsError(TooOftenError):
    kind = "roll"


@dataclass(frozen=True)
class Pace:
    """How often one account may do a kind of thing, and how it is refused."""

    setting: str  # Names the number a minute. With 0 there is no limit.
    too_often: type[TooOftenError]
    key_reused: type[KeyReusedError]


ROLLING = Pace("ROLLBOOK_ROLLS_PER_MINUTE", TooManyRollsError, KeyReusedError)


def submit(actor: Member, key: str | None, *asked: object, pace: Pace = ROLLING) -> datetime | None:
    """Spend a key. If it was spent on the same thing before, return the time of that write.

    The caller holds the campaign's lock, so of two at once the second waits and then finds the
    first. A later error rolls the transaction back, and with it the spending of the key.
    """
    if key is not None:
        check_key("key", key)
    now, limit = locking.now(), getattr(settings, pace.setting)
    digest = hashlib.sha256(json.dumps(asked, default=_plain, sort_keys=True).encode()).hexdigest()
    values: dict[str, Any] = {"member": actor.id, "user": actor.user_id, "key": key or str(uuid4())}
    values |= {"now": now, "since": now - MINUTE, "until": now + MINUTE, "limit": limit}
    values |= {"kind": pace.too_often.kind, "digest": digest, "clock": actor.campaign.clock}
    with connection.cursor() as cursor:
        cursor.execute(SUBMIT, values)
        stored = cursor.fetchone()
    if stored is None:
        earlier = Submission.objects.get(member=actor, key=key)
        if earlier.digest != digest:
            raise pace.key_reused
        return earlier.created_at
    if oldest := stored[0]:
        raise pace.too_often(limit, max(1, math.ceil((oldest + MINUTE - now).total_seconds())))
    return None


def rolls_written_at(actor: Member, moment: datetime) -> list[Roll]:
    """The rolls of one write, which had that millisecond of the campaign's clock to itself."""
    during = {"created_at__gte": moment, "created_at__lt": moment + timedelta(milliseconds=1)}
    return list(with_record(visible_rolls(actor).filter(**during).reverse()))


def _plain(value: object) -> object:
    return vars(value) if is_dataclass(value) else str(value)
