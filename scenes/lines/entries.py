"""Lines among the rolls, on the table and in a session's record."""

from collections.abc import Iterable, Sequence

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from campaigns.models import Member
from campaigns.text_index import says_words
from rolls.history.exports.markdown import escaped
from rolls.history.log import EntryKind
from scenes.access.lines import visible_lines
from scenes.api.lines import LineSerializer
from scenes.models import Line
from scenes.models.lines import LINES_TOOL


class LineEntries(EntryKind[Line]):
    tool, scene, shape = LINES_TOOL, "scene", LineSerializer

    def visible(self, viewer: Member) -> QuerySet[Line]:
        return visible_lines(viewer)

    def matching(self, viewer: Member, query: str) -> QuerySet[Line]:
        return visible_lines(viewer).filter(says_words("text", query))

    def html(self, viewer: Member, row: Line) -> SafeString:
        return as_html(row)

    def markdown(self, viewer: Member, rows: Sequence[Line]) -> Iterable[str]:
        return map(_as_markdown, rows)


def as_html(line: Line) -> SafeString:
    return render_to_string("scenes/lines/line.html", {"line": line})


def _as_markdown(line: Line) -> str:
    text = escaped(line) + (" (secret: GM only)" if line.is_secret else "")
    if line.is_heading:
        return f"\n#### {text}\n\n"
    return f"- {timezone.localtime(line.created_at):%H:%M} {text}\n"
