from django.db.models import QuerySet

from campaigns.models import Member
from scenes.models import Line
from scenes.models.lines import LINES_TOOL


def visible_lines(viewer: Member) -> QuerySet[Line]:
    if LINES_TOOL not in viewer.campaign.tools_used:
        return Line.objects.none()
    lines = Line.objects.filter(campaign=viewer.campaign_id)
    return lines if viewer.is_gm else lines.filter(is_secret=False)
