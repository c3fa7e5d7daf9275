from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.shortcuts import get_object_or_404

from campaigns.access.notes import readable_notes
from campaigns.models import Member
from wiki.models import Picture, PictureUse


def visible_pictures(viewer: Member) -> QuerySet[Picture]:
    """Their pixels are read only when asked for."""
    pictures = Picture.objects.filter(campaign=viewer.campaign_id).defer("image")
    if viewer.is_gm:
        return pictures
    uses = PictureUse.objects.filter(
        picture=OuterRef("id"), is_secret=False, note__in=readable_notes(viewer)
    )
    return pictures.filter(Q(added_by=viewer) | Exists(uses))


def get_picture(viewer: Member, picture_id: UUID) -> Picture:
    return get_object_or_404(visible_pictures(viewer), id=picture_id)
