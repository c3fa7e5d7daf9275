from uuid import UUID

from django.http import StreamingHttpResponse
from django.shortcuts import get_object_or_404
from rest_framework import serializers

from accounts.links import shareable_url
from campaigns.access.notes import note_on
from campaigns.access.sessions import played_sessions
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import PageQuery
from campaigns.api.base.serializers import Data, Shape
from campaigns.api.base.views import MemberView
from campaigns.api.notes import NoteSerializer
from campaigns.api.sessions import SessionSerializer
from campaigns.models import GameSession
from rolls.api.filters import VersionQuery
from rolls.api.log import LogSerializer, place_of_cursor
from rolls.api.outputs import RollSerializer
from rolls.history.exports.markdown import session_download
from rolls.history.highlights import highlights
from rolls.history.log import read_record
from rolls.history.participants import attendance
from rolls.history.players_version import reader_of
from rolls.history.scene_headings import Headings
from rolls.history.totals import counts


class RecordQuery(VersionQuery, PageQuery):
    pass


class RecordTotalsSerializer(Shape):
    rolls = serializers.IntegerField(help_text="Only `voided` counts void rolls.")
    successes = serializers.IntegerField(help_text="This and `failures` leave contests out.")
    failures = serializers.IntegerField()
    contests = serializers.IntegerField()
    free_dice = serializers.IntegerField()
    voided = serializers.IntegerField()


class ParticipantSerializer(Shape):
    name = serializers.CharField()
    characters = serializers.ListField(child=serializers.CharField())


class HighlightSerializer(Shape):
    title = serializers.CharField(help_text="Such as `Closest contest`.")
    remark = serializers.CharField()
    roll = RollSerializer()


class RecordSummarySerializer(Shape):
    totals = RecordTotalsSerializer()
    people = ParticipantSerializer(many=True)
    rolled_for = serializers.ListField(
        child=serializers.CharField(), help_text="Characters for whom only a GM rolled."
    )
    recap = NoteSerializer()
    highlights = HighlightSerializer(many=True)


class SceneHeadingSerializer(Shape):
    above = serializers.UUIDField(help_text="The `id` of the entry that opens the scene.")
    title = serializers.CharField()


class SessionRecordSerializer(LogSerializer):
    session = SessionSerializer()
    summary = RecordSummarySerializer(allow_null=True, help_text="Only the first page has it.")
    headings = SceneHeadingSerializer(
        many=True, help_text="A page that begins within a scene has its heading again."
    )


class RecordView(MemberView):
    def admit(self) -> None:
        """The players' version is read with an onlooker's eyes, by the serializers too."""
        super().admit()
        self.viewer = reader_of(self.request, self.viewer)

    def played(self, session_id: UUID) -> GameSession:
        return get_object_or_404(played_sessions(self.viewer), id=session_id)


class SessionRecord(RecordView):
    @operation("record_read", query=RecordQuery, answer=SessionRecordSerializer)
    def get(self, session_id: UUID) -> Data:
        """Read what happened in a session that has started, the oldest first.

        Its `results` are entries as in the log.
        """
        session, limit = self.played(session_id), self.query["limit"]
        after = place_of_cursor(self.viewer, self.query.get("cursor"))
        found = read_record(self.viewer, session, size=limit + 1, after=after)
        entries, scenes = found[:limit], Headings()
        return {
            "session": session,
            "summary": None if after else self._summary(session),
            "headings": [
                {"above": entry.row.id, "title": title}
                for entry in entries
                if (title := scenes.above(entry))
            ],
            "results": entries,
            "next": self.address_after(entries[-1].row.id if found[limit:] else None),
        }

    def _summary(self, session: GameSession) -> Data:
        return {
            "totals": counts(self.viewer, session),
            **attendance(self.viewer, session)._asdict(),
            "recap": note_on(self.viewer, session=session),
            "highlights": highlights(self.viewer, session),
        }


class MarkdownExport(RecordView):
    @operation("record_export_markdown", query=VersionQuery, media_type="text/markdown")
    def get(self, session_id: UUID) -> StreamingHttpResponse:
        """Download a session’s whole record as Markdown."""
        origin = shareable_url(self.request, "/").removesuffix("/")
        return session_download(self.viewer, self.played(session_id), origin)
