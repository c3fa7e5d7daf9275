"""Downloads of any selection of rolls, in constant memory."""

from django.db.models import QuerySet
from django.http import StreamingHttpResponse

from campaigns.models import Member
from rolls.history.exports.json_lines import JSON_LINES
from rolls.history.exports.spreadsheet import CSV
from rolls.history.exports.streaming import download
from rolls.models import Roll


def csv_response(viewer: Member, queryset: QuerySet[Roll]) -> StreamingHttpResponse:
    return download(CSV, f"{viewer.campaign} rolls", {viewer: queryset})


def jsonl_response(viewer: Member, queryset: QuerySet[Roll]) -> StreamingHttpResponse:
    return download(JSON_LINES, f"{viewer.campaign} rolls", {viewer: queryset})
