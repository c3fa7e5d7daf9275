"""Forgetting the pictures that nothing uses."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from campaigns.models import Campaign, Note, NoteVersion
from wiki.models import Picture, PictureUse, Showing

UNUSED_KEPT_FOR = timedelta(days=7)  # It may be in a draft.
IS_USED = Q(Exists(PictureUse.objects.filter(picture=OuterRef("id")))) | Q(
    Exists(Showing.objects.filter(picture=OuterRef("id")))
)


def pictures_prune() -> None:
    for campaign_id in list(Picture.objects.values_list("campaign", flat=True).distinct()):
        with transaction.atomic():
            # Under the lock, so that no text takes up a picture while it goes.
            standing = Campaign.objects.filter(id=campaign_id, deleted_at=None)
            if campaign := standing.select_for_update(no_key=True).first():
                _forget_past_uses(campaign)
                _prune(campaign)


def _forget_past_uses(campaign: Campaign) -> None:
    """Those whose last version has been dropped. A post keeps all its earlier texts."""
    names_it = Q(body__contains=Cast(OuterRef("picture"), TextField()))
    PictureUse.objects.filter(
        ~Exists(Note.objects.filter(names_it, id=OuterRef("note"))),
        ~Exists(NoteVersion.objects.filter(names_it, note=OuterRef("note"))),
        campaign=campaign,
        note__isnull=False,
        times=0,
    ).delete()


def _prune(campaign: Campaign) -> None:
    now, pictures = timezone.now(), campaign.pictures
    pictures.filter(IS_USED, unused_since__isnull=False).update(unused_since=None)
    pictures.filter(~IS_USED, unused_since=None).update(unused_since=now)
    pictures.filter(unused_since__lte=now - UNUSED_KEPT_FOR).only("id").delete()
