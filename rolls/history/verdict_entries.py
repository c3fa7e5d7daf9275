"""The verdicts of group tests among the rolls, on the table and in a session's record."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from campaigns.models import Member
from rolls.access.verdicts import SeenVerdict, see_verdict, visible_verdicts
from rolls.api.requests import VerdictSerializer
from rolls.history.exports.markdown import escaped
from rolls.history.log import EntryKind
from rolls.models import Request
from rolls.models.verdicts import VERDICTS_TOOL


class VerdictEntries(EntryKind[Request]):
    placed_by, tool = "decided_at", VERDICTS_TOOL
    is_story, shape = False, VerdictSerializer

    def visible(self, viewer: Member) -> QuerySet[Any]:
        return visible_verdicts(viewer)

    def seen(self, viewer: Member, row: Request) -> SeenVerdict:
        return see_verdict(viewer.campaign, row)

    def html(self, viewer: Member, row: Request) -> SafeString:
        return as_html(self.seen(viewer, row))

    def markdown(self, viewer: Member, rows: Sequence[Any]) -> Iterable[str]:
        for row in rows:
            verdict = see_verdict(viewer.campaign, row)
            words = (
                f"{escaped(verdict.title)}: **{escaped(verdict.label)}**. {escaped(verdict.reason)}"
            )
            secrecy = "" if verdict.is_open else " (secret: GM only)"
            yield f"- {timezone.localtime(verdict.decided_at):%H:%M} {words}{secrecy}\n"


def as_html(verdict: SeenVerdict) -> SafeString:
    return render_to_string("rolls/history/verdict.html", {"verdict": verdict})
