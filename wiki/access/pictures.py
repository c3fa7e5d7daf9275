"""Who sees a picture: the GMs, whoever added it, and those who can read a place that uses it."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse

from campaigns.access.notes import among_readers, may_read
from campaigns.access.roles import require_gm
from campaigns.models import Member, NoteVersion
from wiki.access.showings import visible_showings
from wiki.models import Picture, PictureUse
from wiki.texts import Place, kinds_in_use, readable

MOST_PLACES = 50  # Of each kind.


def visible_pictures(viewer: Member) -> QuerySet[Picture]:
    """Their pixels are read only when asked for."""
    pictures = Picture.objects.filter(campaign=viewer.campaign_id).defer("image")
    if viewer.is_gm:
        return pictures
    uses = PictureUse.objects.filter(picture=OuterRef("id"))
    last_version = NoteVersion.objects.filter(
        may_read(viewer, "note__"),
        among_readers(viewer),
        is_secret=False,
        note=OuterRef("note"),
        revision=OuterRef("shown_until"),
    )
    return pictures.filter(
        Q(added_by=viewer.id)
        | Exists(uses.filter(readable(viewer) | Exists(last_version)))
        | Exists(visible_showings(viewer).filter(picture=OuterRef("id")))
    )


def get_picture(viewer: Member, picture_id: UUID) -> Picture:
    return get_object_or_404(visible_pictures(viewer), id=picture_id)


def places_of(viewer: Member, picture: Picture) -> list[Place]:
    """For a GM: the texts that name it or once did, and where it was last shown."""
    require_gm(viewer)
    places: list[Place] = []
    for kind in kinds_in_use(viewer.campaign).values():
        holders = kind.readable(viewer).filter(id__in=picture.uses.values(kind.column))
        places += kind.places(viewer, list(holders[:MOST_PLACES]))
    if showing := visible_showings(viewer).filter(picture=picture).first():
        address = reverse("log_entry", args=[viewer.campaign_id, showing.id])
        places.append(Place(showing.id, "Shown to the table", address))
    return places
