"""A link as one reader sees it."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from urllib.parse import urlencode
from uuid import UUID

from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from campaigns.models import Member
from campaigns.rendering import anchor_of
from campaigns.slots import Filler, Slot, SlotKind
from wiki.access.links import Leads, kept_from_some
from wiki.links import syntax
from wiki.links.syntax import Address
from wiki.models import Name

FOUND = '<a class="wiki-link" href="{}">{}</a>'
TO_CREATE = '<a class="wiki-link missing" href="{}?{}" title="Create this page">{}</a>'
MISSING = '<span class="wiki-link missing">{}</span>'


class LinkSlots(SlotKind):
    opening, pattern, module = "[[", syntax.BRACKETED, syntax

    def read(self, found: re.Match[str]) -> Slot | None:
        return syntax.read_link(found[1])

    def filler(self, viewer: Member, slots: Mapping[UUID | None, Collection[Slot]]) -> Filler:
        if viewer.user_id is None:
            # On a shared screen a link would open its GM's view, and a visitor can open none.
            return lambda _, slot: escape(slot.words)
        addresses = {key: [Address(*slot.values) for slot in each] for key, each in slots.items()}
        leads = Leads(viewer, addresses)
        # A page that a GM begins from such a link starts as theirs alone.
        secret_names = kept_from_some(viewer.campaign, leads.in_vain()) if viewer.is_gm else set()
        url_of = cache(Name.get_absolute_url)
        new_page = reverse("page_create", args=[viewer.campaign_id])

        def link(holder_id: UUID | None, slot: Slot) -> SafeString:
            address = Address(*slot.values)
            fragment = f"#{anchor_of(address.heading)}" if address.heading else ""
            if not address.spelling:
                return format_html(FOUND, fragment, slot.words)
            if name := leads.target(holder_id, address):
                return format_html(FOUND, url_of(name) + fragment, slot.words)
            if viewer.can_play:
                audience = {"for_gms": "on"} if address.key in secret_names else {}
                query = urlencode({"title": address.spelling} | audience)
                return format_html(TO_CREATE, new_page, query, slot.words)
            return format_html(MISSING, slot.words)

        return cache(link)
