from django.db.models import QuerySet

from campaigns.models import Member
from scenes.models import Line


def visible_lines(viewer: Member) -> QuerySet[Line]:
    lines = Line.objects.filter(campaign=viewer.campaign_id)
    return lines if viewer.is_gm else lines.filter(is_secret=False)
