"""Showings among the rolls, on the table and in a session's record."""

from collections.abc import Iterable, Sequence

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from campaigns.models import Member
from campaigns.text_index import says_words
from rolls.history.exports.markdown import escaped
from rolls.history.log import EntryKind
from wiki.access.showings import SeenShowing, see_showing, visible_showings, with_subjects
from wiki.api.showings import ShowingSerializer
from wiki.models import Showing
from wiki.models.showings import SHOWINGS_TOOL
from wiki.pictures.filling import picture_html


class ShowingEntries(EntryKind[Showing]):
    tool, author, scene, shape = SHOWINGS_TOOL, "shown_by", "scene", ShowingSerializer

    def visible(self, viewer: Member) -> QuerySet[Showing]:
        return visible_showings(viewer)

    def matching(self, viewer: Member, query: str) -> QuerySet[Showing]:
        found = says_words("caption", query) | says_words("page__title", query)
        return visible_showings(viewer).filter(found)

    def load(self, viewer: Member, rows: Sequence[Showing]) -> None:
        with_subjects(rows)

    def seen(self, viewer: Member, row: Showing) -> SeenShowing:
        return see_showing(row, viewer)

    def html(self, viewer: Member, row: Showing) -> SafeString:
        return as_html(see_showing(row, viewer))

    def markdown(self, viewer: Member, rows: Sequence[Showing]) -> Iterable[str]:
        return (_as_markdown(see_showing(row, viewer)) for row in with_subjects(rows))


def as_html(seen: SeenShowing) -> SafeString:
    picture = seen.picture and picture_html(seen.picture, seen.title, is_linked=seen.is_linked)
    return render_to_string("wiki/showings/entry.html", {"showing": seen, "picture": picture})


def _as_markdown(seen: SeenShowing) -> str:
    to = f" (only to {escaped(seen.to.name)})" if seen.to else ""
    time = timezone.localtime(seen.created_at)
    return f"- {time:%H:%M} **{escaped(seen.shown_by.name)}** shows{to}: {escaped(seen.title)}\n"
