"""Keeping a `PictureUse` for each picture that a text names. It runs under the lock of the write.

A text shows its readers a picture only if whoever put it there could see it. So an address that a
player has come by opens nothing, not even once a GM has saved the text again.
"""

from collections import Counter
from collections.abc import Sequence
from uuid import UUID

from campaigns.models import Campaign, Member, Note
from wiki.access.pictures import visible_pictures
from wiki.models import PictureUse
from wiki.models.pictures import PICTURES_TOOL
from wiki.pictures.addresses import pictures_in, times_named
from wiki.texts import Text, held_by

BATCH = 1_000


def pictures_follow(campaign: Campaign, writer: Member | None, texts: Sequence[Text]) -> None:
    if writer is None or PICTURES_TOOL not in campaign.tools_used:  # An archive brings its own.
        return
    shown: dict[UUID | None, Counter[UUID]] = {text.id: times_named(text.open) for text in texts}
    uses = list(PictureUse.objects.filter(held_by(texts), campaign=campaign))
    uses += _first_uses(campaign, texts, shown, uses)
    times = [(use, shown[use.holder_id][use.picture_id]) for use in uses]
    added = {use.picture_id for use, now in times if now > use.times}
    passed_on = set(visible_pictures(writer).filter(id__in=added).values_list("id", flat=True))
    ended = [use.note_id for use, now in times if use.note_id and not (now or use.is_secret)]
    revisions = dict(Note.objects.filter(id__in=ended).values_list("id", "revision"))

    changed = [(use, now) for use, now in times if now != use.times or use.id is None]
    for use, now in changed:
        if now > use.times and use.picture_id in passed_on:
            use.is_secret = False
        elif not (now or use.is_secret):
            use.is_secret = True
            use.shown_until = revisions[use.note_id] - 1 if use.note_id else None
        use.times = now
    PictureUse.objects.bulk_create(
        [use for use, _ in changed],
        batch_size=BATCH,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["is_secret", "times", "shown_until"],
    )


def _first_uses(
    campaign: Campaign,
    texts: Sequence[Text],
    shown: dict[UUID | None, Counter[UUID]],
    earlier: Sequence[PictureUse],
) -> list[PictureUse]:
    """Unsaved and as yet secret, for the pictures that these texts have not named before."""
    known = {(use.holder_id, use.picture_id) for use in earlier}
    named = [
        (text, picture_id)
        for text in texts
        for picture_id in {*shown[text.id], *pictures_in("\n".join(text.secrets))}
        if (text.id, picture_id) not in known
    ]
    pictures = campaign.pictures.filter(id__in={picture_id for _, picture_id in named})
    stored = set(pictures.values_list("id", flat=True))
    return [
        PictureUse(campaign=campaign, picture_id=each, is_secret=True, **{text.column: text.id})
        for text, each in named
        if each in stored
    ]
