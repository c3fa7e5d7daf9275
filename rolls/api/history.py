"""Your own rolls, in every campaign that the token reaches."""

from collections.abc import Mapping
from itertools import groupby

from django.core.exceptions import ValidationError
from django.http import StreamingHttpResponse

from campaigns.access.members import memberships
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Data, Input
from campaigns.api.base.views import TokenView
from campaigns.models import Member
from rolls.access.rolls import see_all
from rolls.api.filters import filter_fields
from rolls.api.outputs import RollSerializer
from rolls.history.exports import CSV, JSON_LINES, XLSX, own_rolls_download
from rolls.history.filters import Rolls
from rolls.history.own_rolls import COMMON_FILTERS, in_each_campaign, own_rolls
from rolls.history.paging import page_across


class CommonFilterQuery(Input):
    def get_fields(self) -> Data:
        return filter_fields(COMMON_FILTERS) | super().get_fields()


class PagedCommonFilterQuery(CommonFilterQuery, PageQuery):
    pass


class HistoryView(TokenView):
    def selections(self) -> Mapping[Member, Rolls]:
        filters = in_each_campaign(self.within_reach(memberships(self.token.user)), self.query)
        if filters and not filters[0].is_valid():
            raise ValidationError(filters[0].form.errors.as_data())
        return own_rolls(filters)


class History(HistoryView):
    @operation("history_list", query=PagedCommonFilterQuery, answer=list_of(RollSerializer))
    def get(self) -> Page:
        """List or search your own rolls in all your campaigns, the newest first."""
        selections, cursor = self.selections(), str(self.query.get("cursor", ""))
        page = page_across(selections, cursor, size=self.query["limit"])
        viewer_in = {viewer.campaign_id: viewer for viewer in selections}
        runs = groupby(page.rolls, key=lambda roll: viewer_in[roll.campaign_id])
        seen = [roll for viewer, run in runs for roll in see_all(run, viewer)]
        return Page(seen, self.address_after(page.next_cursor))


class XLSXExport(HistoryView):
    @operation("history_export_xlsx", query=CommonFilterQuery, media_type=XLSX.content_type)
    def get(self) -> StreamingHttpResponse:
        """Download your matching rolls for a spreadsheet, with typed cells."""
        return own_rolls_download(XLSX, self.selections())


class CSVExport(HistoryView):
    @operation("history_export_csv", query=CommonFilterQuery, media_type="text/csv")
    def get(self) -> StreamingHttpResponse:
        """Download your matching rolls for a spreadsheet."""
        return own_rolls_download(CSV, self.selections())


class JSONLinesExport(HistoryView):
    @operation("history_export_jsonl", query=CommonFilterQuery, media_type="application/jsonl")
    def get(self) -> StreamingHttpResponse:
        """Download your matching rolls with their amendments, one JSON object to a line."""
        return own_rolls_download(JSON_LINES, self.selections())
