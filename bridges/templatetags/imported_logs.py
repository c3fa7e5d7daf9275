from django import template

from bridges.access.batches import visible_batches
from campaigns.models import Member
from scenes.models.batches import BATCHES_TOOL

register = template.Library()


@register.filter
def has_imported_logs(viewer: Member) -> bool:
    return BATCHES_TOOL in viewer.campaign.tools_used and visible_batches(viewer).exists()
