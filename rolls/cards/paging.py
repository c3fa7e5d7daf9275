"""A roll's notes and amendments, a page at a time. A roll from 0.1.0 can have thousands."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from django.core.paginator import Page, Paginator

from campaigns import limits
from campaigns.models import Member
from rolls.access.amendments import SeenAmendment, see_amendments
from rolls.access.roll_view import SeenNote, SeenRoll
from rolls.models import Roll


def notes_page(roll: SeenRoll, number: str | None) -> "Page[tuple[SeenNote, int]]":
    """Each note, with how many of its author's are likewise hidden or shown."""
    notes = sorted(roll.notes + roll.hidden_notes, key=attrgetter("created_at"))
    alike = attrgetter("author_id", "is_hidden")
    counts = Counter(map(alike, notes))
    return _page([(note, counts[alike(note)]) for note in notes], limits.ROLL_NOTES, number)


def steps_page(roll: Roll, viewer: Member, number: str | None = None) -> "Page[SeenAmendment]":
    page = _page(range(roll.revision), limits.AMENDMENTS, number)
    on_it = roll.amendments.filter(number__range=(page.start_index(), page.end_index()))
    page.object_list = see_amendments(
        roll, viewer, on_it.select_related("author").order_by("number")
    )
    return page


def _page(entries: Sequence[object], size: int, number: str | None) -> "Page[Any]":
    """The latest, unless another is asked for."""
    pages = Paginator(entries, size, orphans=size // 2)
    return pages.get_page(number or pages.num_pages)
