"""A picture as one reader sees it."""

import re
from collections.abc import Collection, Mapping
from uuid import UUID

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.models import Member
from campaigns.slots import Filler, Slot, SlotKind
from wiki.access.pictures import visible_pictures
from wiki.models import Picture
from wiki.pictures import addresses

IMAGE = '<img class="picture" src="{}" width="{}" height="{}" loading="lazy" alt="{}">'
MISSING = '<span class="no-picture">{} (picture not available)</span>'


class PictureSlots(SlotKind):
    opening, pattern, module = "![", addresses.EMBEDDED, addresses

    def read(self, found: re.Match[str]) -> Slot:
        return addresses.read_picture(found)

    def filler(self, viewer: Member, slots: Mapping[UUID | None, Collection[Slot]]) -> Filler:
        named = {slot.values[1] for each in slots.values() for slot in each}
        pictures = visible_pictures(viewer).in_bulk(named)

        def fill(_: UUID | None, slot: Slot) -> SafeString:
            campaign_id, picture_id = map(UUID, slot.values)
            if campaign_id != viewer.campaign_id:
                address = reverse("picture", args=[campaign_id, picture_id])
                return format_html('<a href="{}">{}</a>', address, slot.words)
            if picture := pictures.get(picture_id):
                # On a shared screen a link would open its GM's view.
                return picture_html(picture, slot.words, is_linked=viewer.user_id is not None)
            return format_html(MISSING, slot.words)

        return fill


def picture_html(picture: Picture, caption: str, *, is_linked: bool) -> SafeString:
    """Its size is given, so that the page does not move when it arrives."""
    image = format_html(IMAGE, picture.get_absolute_url(), picture.width, picture.height, caption)
    if not is_linked:
        return image
    return format_html('<a class="picture-link" href="{}">{}</a>', picture.page_url, image)
