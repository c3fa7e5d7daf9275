from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaigns.access.members import get_viewer
from campaigns.api.base.paging import UNKNOWN_CURSOR, Page, Row, rows_after
from campaigns.api.base.serializers import Data
from campaigns.models import Member, Token


class TokenView(APIView):
    """A route for whoever has a token. `operation` fills in `body` and `query`."""

    access_policy = "token"
    only_reads = False  # Whether even its POST changes nothing.
    token: Token
    campaign_id: UUID | None = None
    body: Data
    query: Data

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        assert isinstance(request.auth, Token)
        self.token = request.auth
        # For filters by day and for exports. `TimeZoneMiddleware` undoes it.
        timezone.activate(self.token.user.time_zone)

    def admit(self) -> None:
        """Refuse a caller who has no place at this address."""

    @property
    def answers_a_gm(self) -> bool:
        """Once the caller is admitted: whether the answer may hold what is for GMs only."""
        return False

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        add_never_cache_headers(response)
        return super().finalize_response(request, response, *args, **kwargs)

    def require_reach(self, campaign_id: UUID) -> None:
        """To a token that is limited to one campaign, no other exists."""
        if not self.token.reaches(campaign_id):
            raise Http404

    def require_unlimited(self) -> None:
        if self.token.campaign_id:
            raise PermissionDenied("This token is limited to one campaign.")

    def within_reach(self, places: QuerySet[Member]) -> QuerySet[Member]:
        limit = self.token.campaign_id
        return places.filter(campaign=limit) if limit else places

    def page(
        self,
        rows: QuerySet[Row],
        *,
        unfiltered: QuerySet[Row] | None = None,
        cursor_field: str = "id",
    ) -> Page:
        """A cursor is looked up among the `unfiltered` rows, as its own may no longer match."""
        if cursor := self.query.get("cursor"):
            known = rows if unfiltered is None else unfiltered
            last = known.filter(**{cursor_field: cursor}).first()
            if last is None:
                raise ValidationError({"cursor": UNKNOWN_CURSOR})
            rows = rows_after(rows, last)
        limit = self.query["limit"]
        found = list(rows[: limit + 1])
        cursor = getattr(found[limit - 1], cursor_field) if len(found) > limit else None
        return Page(found[:limit], self.address_after(cursor))

    def address_after(self, cursor: UUID | None) -> str | None:
        here = self.request.build_absolute_uri()
        return replace_query_param(here, "cursor", str(cursor)) if cursor else None


class AccountView(TokenView):
    """A route about the whole account, which lies beyond a token that is limited to a campaign."""

    def admit(self) -> None:
        self.require_unlimited()


class MemberView(TokenView):
    """A route under `campaigns/<campaign_id>/`. Its handlers get the rest of the path."""

    access_policy = "member, by token"
    campaign_id: UUID
    viewer: Member

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.campaign_id = self.kwargs.pop("campaign_id")
        self.require_reach(self.campaign_id)

    def admit(self) -> None:
        self.viewer = get_viewer(self.token.user, self.campaign_id)

    @property
    def answers_a_gm(self) -> bool:
        return self.viewer.is_gm
