"""What a link shows, as an onlooker sees it now. It has yet to go through a `Publisher`."""

import re
from typing import NamedTuple
from uuid import UUID

from django.http import Http404
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaigns.access.notes import note_on
from campaigns.markdown import ROLL_PATH
from campaigns.models import GameSession, Member, Note
from campaigns.rendering import html_for
from rolls.access.rolls import see_all, visible_rolls, with_record
from rolls.history.highlights import highlights
from rolls.history.log import as_html, find_in_log, read_record
from rolls.history.paging import Place
from rolls.history.participants import attendance
from rolls.history.scene_headings import Headings
from rolls.history.session_record import PAGE_SIZE
from rolls.history.totals import totals
from rolls.templatetags.roll_cards import roll_card
from wiki.models import PublicLink

# A member's browser fetches the card for each of these, which a visitor's could not.
PASTED_ROLL = re.compile(rf'<span hx-get="{ROLL_PATH}[^>]*>.*?</span>')


class Contents(NamedTuple):
    html: str
    pieces: dict[UUID, SafeString]  # The notes and entries in it, by id.
    next_cursor: UUID | None = None


def of_page(viewer: Member, page: Note) -> Contents:
    text = _with_cards(viewer, html_for(viewer, page, top_heading=2))
    html = render_to_string("wiki/sharing/page.html", {"page": page, "text": text})
    return Contents(html, {page.id: text})


def of_record(viewer: Member, session: GameSession, after: Place | None) -> Contents:
    entries = read_record(viewer, session, size=PAGE_SIZE + 1, after=after)
    shown = entries[:PAGE_SIZE]
    drawn = as_html(viewer, shown)
    pieces = {entry.row.id: html for entry, html in zip(shown, drawn, strict=True)}
    log = list(zip(map(Headings().above, shown), drawn, strict=True))
    context: dict[str, object] = {"session": session, "log": log}
    if not after:
        context["totals"] = totals(viewer, session)
        context["attendance"] = attendance(viewer, session)
        context["highlights"] = highlights(viewer, session)
        if (recap := note_on(viewer, session=session)) and recap.open_text:
            context["recap"] = pieces[recap.id] = _with_cards(viewer, html_for(viewer, recap))
    html = render_to_string("wiki/sharing/record.html", context)
    return Contents(html, pieces, shown[-1].row.id if entries[PAGE_SIZE:] else None)


def piece_of(viewer: Member, link: PublicLink, piece_id: UUID) -> str:
    """The HTML of one note or entry, if the link shows it."""
    note = link.page or note_on(viewer, session=link.session)
    if note and note.id == piece_id:
        return html_for(viewer, note, top_heading=2 if link.page else 3)
    entry = find_in_log(viewer, piece_id) if link.session else None
    if not entry or entry.row.session_id != link.session_id:
        raise Http404
    return entry.kind.html(viewer, entry.row)


def _with_cards(viewer: Member, html: SafeString) -> SafeString:
    if not (pasted := [found[2] for found in PASTED_ROLL.finditer(html)]):
        return html
    rolls = see_all(with_record(visible_rolls(viewer).filter(id__in=pasted)), viewer)
    cards = {str(roll.id): roll_card(roll) for roll in rolls}
    return mark_safe(PASTED_ROLL.sub(lambda found: cards.get(found[2], found[0]), html))
