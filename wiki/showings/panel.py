"""What is large on the shared display."""

from typing import NamedTuple

from django.forms import Media
from django.utils.safestring import SafeString

from campaigns import markdown
from campaigns.events.batches import Batch
from campaigns.models import Member, Note
from campaigns.slots import filled
from rolls.table.panels import Panel
from wiki.access.showings import see_showing, visible_showings
from wiki.models.showings import SHOWINGS_TOOL
from wiki.pictures.filling import picture_html

SCREENFUL = 3_000  # Characters. A stream renders them, so there must not be many.


class Shown(NamedTuple):
    title: str
    picture: SafeString | None = None
    text: SafeString | None = None


def _shown(batch: Batch, viewer: Member) -> Shown | None:
    if viewer.user_id is not None:
        return None
    showing = visible_showings(viewer).filter(is_on_display=True).first()
    if showing is None:
        return None
    seen = see_showing(showing, viewer)
    if showing.page:
        return Shown(seen.title, text=_opening(viewer, showing.page))
    picture = picture_html(seen.picture, seen.title, is_linked=False) if seen.picture else None
    return Shown(showing.caption, picture)


def _opening(viewer: Member, page: Note) -> SafeString:
    text = page.open_text
    if len(text) > SCREENFUL:
        text = f"{text[:SCREENFUL].rsplit(maxsplit=1)[0]} …" if text[:SCREENFUL].strip() else "…"
    # Without its campaign no roll becomes a card, which the browser would fetch as its GM.
    return filled(viewer, {page.id: markdown.render(text)})[page.id]


SHOWN_PANEL = Panel(
    "wiki/showings/panel.html", _shown, Media(css={"all": ["css/shown.css"]}), tool=SHOWINGS_TOOL
)
