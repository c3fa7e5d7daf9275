"""What an email of notices says."""

from collections import defaultdict
from collections.abc import Sequence

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.encoding import iri_to_uri
from django.utils.text import Truncator

from accounts.models import User
from campaigns.access.notice_choices import unsubscribe_path
from campaigns.access.notices import SeenNotice, see_notices
from campaigns.models import Campaign, Notice

MOST_LISTED = 20
SUBJECT_LENGTH = 120


def letter_of(user: User, notices: Sequence[Notice]) -> EmailMessage | None:
    """Nothing if none of them is theirs to see any more."""
    site = iri_to_uri(settings.ROLLBOOK_URL)
    unsubscribe = site + unsubscribe_path(user)
    with timezone.override(user.time_zone):
        # Wording reads each cause, and there may be thousands of long posts.
        seen, others = see_notices(notices[:MOST_LISTED]), notices[MOST_LISTED:]
        if not (seen or others):
            return None
        by_campaign: dict[Campaign, list[SeenNotice]] = defaultdict(list)
        for notice in seen:
            by_campaign[notice.campaign].append(notice)
        context = {
            "by_campaign": by_campaign.items(),
            "more": len(others),
            "site": site,
            "unsubscribe": unsubscribe,
        }
        body = render_to_string("campaigns/notice_choices/email.txt", context)
    headers = {
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",  # So that nobody's holiday message answers it.
    }
    return EmailMessage(_subject(seen, others), body, to=[user.email], headers=headers)


def _subject(seen: Sequence[SeenNotice], others: Sequence[Notice]) -> str:
    campaigns = {each.campaign for each in seen} | {each.member.campaign for each in others}
    count = len(seen) + len(others)
    if len(campaigns) > 1:
        return f"{count} notices in {len(campaigns)} campaigns"
    news = seen[0].text if len(seen) == count == 1 else f"{count} notices"
    one_line = " ".join(f"{campaigns.pop()}: {news}".split())
    return Truncator(one_line).chars(SUBJECT_LENGTH)
