"""Users' Markdown on a page. A long text is rendered by its first reader, and kept for the rest.

Kept HTML is found by a digest of the text and the renderer. So it is never stale, and goes only to
a caller who has that very text. What depends on the reader stays out of it, as a roll's card does,
or else goes into the digest.
"""

import hashlib
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from uuid import UUID

from django.db import DatabaseError, transaction
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from accounts.connections import release_connection
from accounts.queues import Queue
from accounts.turns import slow_work
from campaigns import markdown
from campaigns.models import Campaign, Note, Rendering

SHORT = 1_000  # Characters, which take about as long to render as to look up.
# One at a time, so that those who wait find it done. A whole campaign may arrive together.
LONG_TEXTS = Queue(for_a_sender=1, for_a_campaign=1, in_all=1, waiting_for_each=256)


def html_of(source: Note | Campaign, *, top_heading: int = 3) -> SafeString:
    """Call it outside any transaction. A `TemplateResponse` is rendered after its view's ends."""
    if isinstance(source, Note):
        text, rendering = source.body, Rendering(campaign_id=source.campaign_id, note=source)
    else:
        text, rendering = source.description, Rendering(campaign=source)
    if len(text) <= SHORT:
        return markdown.render(text, rendering.campaign_id, top_heading=top_heading)

    rendering.id = source.id
    rendering.digest = digest_of(rendering.campaign_id, top_heading, text)
    render = partial(markdown.render, text, rendering.campaign_id, top_heading=top_heading)
    return mark_safe(kept_html([rendering]).get(rendering.id) or render_once(rendering, render))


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
    return _digest(
        Path(markdown.__file__).read_bytes(),
        *map(version, ("django", "markdown-it-py", "mdurl", "nh3")),
        reverse("roll_card", args=[UUID(int=0), UUID(int=0)]),
    )


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()
