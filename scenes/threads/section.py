"""Threads on the GM's screen."""

from campaigns.models import Campaign, Member
from scenes.access.threads import see_threads, visible_threads
from scenes.models.threads import THREADS_TOOL
from scenes.screen.sections import Section

OPEN_ONES, SETTLED_ONES = 30, 3


def _read(viewer: Member) -> dict[str, object]:
    """With those that were settled last, so that a slip can be undone on the spot."""
    waiting = list(visible_threads(viewer, settled=False)[: OPEN_ONES + 1])
    settled = visible_threads(viewer, settled=True).order_by("-settled_at")[:SETTLED_ONES]
    return {
        "open": see_threads(waiting[:OPEN_ONES], viewer),
        "has_more": len(waiting) > OPEN_ONES,
        "settled": see_threads(settled, viewer),
    }


def _is_offered(campaign: Campaign) -> bool:
    return campaign.rules.has_threads or THREADS_TOOL in campaign.tools_used


THREADS_SECTION = Section("Threads", "scenes/threads/section.html", _read, _is_offered)
