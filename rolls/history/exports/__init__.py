"""Downloads of any selection of rolls, in constant memory."""

from collections.abc import Mapping

from django.db.models import QuerySet
from django.http import StreamingHttpResponse

from campaigns.access.sessions import played_sessions
from campaigns.models import Member
from rolls.history.exports.json_lines import JSON_LINES
from rolls.history.exports.spreadsheet import CSV, XLSX
from rolls.history.exports.streaming import Format, file_response, roll_batches
from rolls.history.forms import BETWEEN_SESSIONS
from rolls.history.players_version import file_name_mark
from rolls.models import Roll

__all__ = ["CSV", "JSON_LINES", "XLSX", "Format", "own_rolls_download", "rolls_download"]


def rolls_download(
    file_format: Format, viewer: Member, rolls: QuerySet[Roll], session: str = ""
) -> StreamingHttpResponse:
    """`session` is the value of that filter, already checked. The file is named for it."""
    ending = f"{_session_part(viewer, session)}-rolls{file_name_mark(viewer)}"
    return _download(file_format, {viewer: rolls}, viewer.campaign.name, ending)


def own_rolls_download(
    file_format: Format, selections: Mapping[Member, QuerySet[Roll]]
) -> StreamingHttpResponse:
    return _download(file_format, selections, "My rolls")


def _download(
    file_format: Format, selections: Mapping[Member, QuerySet[Roll]], name: str, ending: str = ""
) -> StreamingHttpResponse:
    chunks = file_format.write(roll_batches(selections))
    ending += f".{file_format.extension}"
    return file_response(chunks, file_format.content_type, name, ending)


def _session_part(viewer: Member, session: str) -> str:
    if session == BETWEEN_SESSIONS:
        return "-between-sessions"
    return f"-session-{played_sessions(viewer).get(id=session).number}" if session else ""
