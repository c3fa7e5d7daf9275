from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaigns.access.notices import notices_of, see_notices, unread_counts
from campaigns.actions.plans import session_plan


def unread(member):
    """What their inbox shows as new, which is always as many as their header counts."""
    seen = [each for each in see_notices(notices_of(member.user)) if not each.is_read]
    assert unread_counts(member.user).count == len(seen)
    return seen


def told(member):
    return [each.text for each in unread(member)]


def who_is_told(cast):
    roles = "gm", "player", "other_player", "spectator"
    return [role for role in roles if unread(getattr(cast, role))]


def plan(cast, days=7, **fields):
    time = timezone.now() + timedelta(days=days)
    return session_plan(actor=cast.gm, planned_for=time, **fields)[0]


def notice_queries(act):
    with CaptureQueriesContext(connection) as queries:
        act()
    return sum('"campaigns_notice"' in query["sql"] for query in queries)
