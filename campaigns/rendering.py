"""Users' Markdown on a page. A long text is rendered by its first reader, and kept for the rest.

Kept HTML is found by a digest of the text and the renderer. So it is never stale, and goes only to
a caller who has that very text. What depends on the reader stays out of it, as a roll's card and
a slot's filling do, or else goes into the digest.
"""

import hashlib
import inspect
import re
from collections.abc import Callable, Collection
from contextlib import nullcontext, suppress
from functools import cache, partial
from html import unescape
from importlib.metadata import version
from pathlib import Path
from uuid import UUID, uuid5

from django.db import DatabaseError, transaction
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify

from accounts.connections import release_connection
from accounts.queues import Queue
from accounts.turns import slow_work
from campaigns import markdown, secret_blocks, slots
from campaigns.access.notes import may_reveal
from campaigns.models import Campaign, Member, Note, Rendering
from campaigns.notes import frames
from campaigns.secret_blocks import has_secrets, open_text
from campaigns.slots import SLOT_KINDS, filled
from campaigns.text import fold

SHORT = 1_000  # Characters, which take about as long to render as to look up.
# One at a time, so that those who wait find it done. A whole campaign may arrive together.
LONG_TEXTS = Queue(for_a_sender=1, for_a_campaign=1, in_all=1, waiting_for_each=256)

# A whole tag is passed over, since the title of a link may hold anything.
TAG = re.compile(r'<(?:[^>"]|"[^"]*+")*+>')
HEADING_OR_TAG = re.compile(
    rf"<(?P<tag>h[1-6])>(?P<words>(?:[^<]++|(?!</h){TAG.pattern})*+)</h[1-6]>|{TAG.pattern}"
)


def html_for(viewer: Member, source: Note | Campaign, *, top_heading: int = 3) -> SafeString:
    """Call it outside any transaction. A `TemplateResponse` is rendered after its view's ends."""
    html: str = html_of(source, viewer, top_heading=top_heading)
    if isinstance(source, Note) and source.slug == "page":
        html = _with_anchors(html)
    return filled(viewer, {source.id: html})[source.id]


def html_of(
    source: Note | Campaign, viewer: Member | None = None, *, top_heading: int = 3
) -> SafeString:
    """With its slots empty. Without a viewer, it is of what every reader may read."""
    if isinstance(source, Note):
        text = source.text_for(viewer) if viewer else source.open_text
        rendering = Rendering(id=source.id, campaign_id=source.campaign_id, note=source)
    else:
        text, rendering = source.description, Rendering(id=source.id, campaign=source)
    plain = partial(markdown.render, campaign_id=rendering.campaign_id, top_heading=top_heading)
    render: Callable[[], str] = partial(plain, text)
    revealed = None
    if viewer and isinstance(source, Note) and has_secrets(text):
        revealed = source.id if may_reveal(viewer, source) else None
        render = partial(frames.framed, text, plain, revealed)
        # The GMs' text is kept beside the open one, so that neither puts the other out.
        rendering.id = uuid5(source.id, "secrets")
    if len(text) <= SHORT:
        return mark_safe(render())

    rendering.digest = digest_of(rendering.campaign_id, top_heading, text, revealed)
    return mark_safe(kept_html([rendering]).get(rendering.id) or render_once(rendering, render))


def preview_html(
    viewer: Member, text: str, *, top_heading: int = 3, note: Note | None = None
) -> SafeString:
    """How a text would read. Nothing is kept. The links that `note` has already lead as they do."""
    text, holder = text if viewer.is_gm else open_text(text), note.id if note else None
    plain = partial(markdown.render, campaign_id=viewer.campaign_id, top_heading=top_heading)
    with slow_work(LONG_TEXTS) if len(text) > SHORT else nullcontext():
        html = frames.framed(text, plain)
    return filled(viewer, {holder: html})[holder]


def anchor_of(heading: str) -> str:
    """The id of a page's heading, which is like none of the site's own."""
    return f"at-{slugify(fold(heading), allow_unicode=True)}"


def _with_anchors(html: str) -> str:
    taken = set()

    def anchored(found: re.Match[str]) -> str:
        anchor = anchor_of(unescape(TAG.sub("", found["words"])))
        if anchor in taken:
            return found[0]
        taken.add(anchor)
        return f'<{found["tag"]} id="{anchor}">{found["words"]}</{found["tag"]}>'

    return HEADING_OR_TAG.sub(lambda found: anchored(found) if found["tag"] else found[0], html)


def kept_html(wanted: Collection[Rendering]) -> dict[UUID, str]:
    """By id, for those that are kept under the same digest."""
    ids, digests = [each.id for each in wanted], [each.digest for each in wanted]
    rows = Rendering.objects.filter(id__in=ids, digest__in=digests)
    found = {(key, digest): html for key, digest, html in rows.values_list("id", "digest", "html")}
    return {each.id: found[key] for each in wanted if (key := (each.id, each.digest)) in found}


def render_once(rendering: Rendering, render: Callable[[], str]) -> str:
    """As slow work, unless another reader has done it meanwhile."""
    with slow_work(LONG_TEXTS):
        if (html := kept_html([rendering]).get(rendering.id)) is None:
            release_connection()
            html = rendering.html = render()
            # The reader gets their page even if the note has just gone, or the disk is full.
            with suppress(DatabaseError), transaction.atomic():
                keep(rendering)
    return html


def keep(rendering: Rendering) -> None:
    Rendering.objects.bulk_create(
        [rendering],
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["campaign", "note", "digest", "html"],
    )


def digest_of(*parts: object) -> str:
    """Of the renderer, and of all else that some HTML is made from."""
    return _digest(_renderer(), *parts)


@cache
def _renderer() -> str:
    """Changes with whatever shapes the HTML, so nobody has to remember to raise a number."""
    modules = markdown, secret_blocks, frames, slots, *(kind.module for kind in SLOT_KINDS.values())
    return _digest(
        *(Path(inspect.getfile(module)).read_bytes() for module in modules),
        *map(version, ("django", "markdown-it-py", "mdurl", "nh3")),
        reverse("roll_card", args=[UUID(int=0), UUID(int=0)]),
    )


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()
