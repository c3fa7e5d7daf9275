from typing import cast

from django.db.models import QuerySet
from rest_framework import serializers

from campaigns.access.notices import notices_of, see_notices
from campaigns.actions.notices import notices_mark_read
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import LARGEST_SIZE, Page, PageQuery, list_of
from campaigns.api.base.serializers import Input, Shape
from campaigns.api.base.views import TokenView
from campaigns.models import Notice, Token


class NoticeSerializer(Shape):
    id = serializers.UUIDField()
    kind = serializers.CharField(help_text="Such as `request` or `turn`. More may be added.")
    campaign = serializers.UUIDField(source="campaign.id")
    subject = serializers.UUIDField(help_text="The id of the request, fight, post or session.")
    text = serializers.CharField(help_text="Plain text, as things stand now.")
    url = serializers.CharField(help_text="The path of the page that shows its cause.")
    created_at = serializers.DateTimeField()
    is_read = serializers.BooleanField()


class NoticeQuery(PageQuery):
    unread = serializers.BooleanField(default=False, help_text="Leave out those that are read.")


class NoticesReadInput(Input):
    ids = serializers.ListField(
        child=serializers.UUIDField(),
        max_length=LARGEST_SIZE,
        required=False,
        help_text="Without it, all of them. Those that have cleared are ignored.",
    )


class NoticeList(TokenView):
    @operation("notice_list", query=NoticeQuery, answer=list_of(NoticeSerializer))
    def get(self) -> Page:
        """List your notices, the newest first."""
        notices = _within_reach(self.token)
        wanted = notices.filter(read_at=None) if self.query["unread"] else notices
        page = self.page(wanted, unfiltered=notices)
        return Page(see_notices(cast("list[Notice]", page.results)), page.next)


class NoticesRead(TokenView):
    @operation("notices_read", body=NoticesReadInput)
    def post(self) -> None:
        """Mark notices as read."""
        notices = _within_reach(self.token)
        notices_mark_read(
            notices.filter(id__in=self.body["ids"]) if "ids" in self.body else notices
        )


def _within_reach(token: Token) -> QuerySet[Notice]:
    notices = notices_of(token.user)
    return notices.filter(member__campaign=token.campaign_id) if token.campaign_id else notices
