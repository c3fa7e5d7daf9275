from django.db.models import QuerySet

from accounts.models import Task
from campaigns.access.notes import pages
from campaigns.models import Member, Note

TASK_KIND = "vault"


def imports(viewer: Member) -> QuerySet[Task]:
    """The viewer's own, into this campaign, the latest first."""
    tasks = Task.objects.filter(user=viewer.user_id, kind=TASK_KIND)
    return tasks.filter(arguments__campaign=str(viewer.campaign_id)).order_by("-created_at")


def closed_pages(viewer: Member) -> QuerySet[Note]:
    """Those for GMs only, without their texts."""
    closed = pages(viewer).filter(for_gms=True).select_related(None)
    return closed.only("campaign", "session", "character", "title", "category", "tags")
