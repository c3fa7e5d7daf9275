"""Pictures and portraits through a public link.

An image's public address names the note or the entry that shows it. Each request draws that one
piece again, so an image is served for exactly as long as the link shows it.
"""

import re
from collections.abc import Callable, Iterator
from html import unescape
from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import UUID

from django.http import Http404
from django.urls import resolve, reverse
from django.utils.safestring import SafeString

from accounts.registries import Registry
from campaigns.models import Member
from wiki.models import PublicLink

# By the name of the route that serves members. Each takes a viewer and the route's last id.
SHARED_IMAGES = Registry[Callable[[Member, UUID], bytes | memoryview]]()

IMAGE = re.compile(r'<img\s[^>]*?\bsrc="(/c/[^"]*)"')


class Image(NamedTuple):
    source: str
    route: str
    id: UUID


def public_addresses(link: PublicLink, pieces: dict[UUID, SafeString]) -> dict[str, str]:
    """By source. A portrait has one address however often it speaks, and so is fetched once."""
    holders = {image: key for key, html in reversed(pieces.items()) for image in _images_in(html)}
    return {
        image.source: reverse("shared_image", args=[link.secret, holder_id, image.id])
        for image, holder_id in holders.items()
    }


def read_image(viewer: Member, html: str, image_id: UUID) -> bytes | memoryview:
    for image in _images_in(html):
        if image.id == image_id:
            return SHARED_IMAGES[image.route](viewer, image.id)
    raise Http404


def _images_in(html: str) -> Iterator[Image]:
    for source in map(unescape, set(IMAGE.findall(html))):
        route = resolve(urlsplit(source).path)
        if route.view_name in SHARED_IMAGES:
            *_, image_id = route.kwargs.values()
            yield Image(source, route.view_name, image_id)
