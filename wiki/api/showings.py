from dataclasses import replace
from typing import cast
from uuid import UUID

from django.urls import path
from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Input, Moment, Shape, optional_text
from campaigns.api.base.views import MemberView
from wiki.access.showings import (
    SeenShowing,
    get_showing,
    see_showing,
    visible_showings,
    with_subjects,
)
from wiki.actions.showings import page_show, picture_show, showing_take_back, showing_update
from wiki.api.pictures import PictureSerializer
from wiki.models import Showing

TO_HELP = "The one member who is shown it, or null for everyone."


class ShowingSerializer(Shape):
    id = serializers.UUIDField()
    created_at = Moment()
    shown_by = serializers.UUIDField(source="shown_by.id")
    to = serializers.UUIDField(source="to.id", allow_null=True, help_text=TO_HELP)
    page = serializers.UUIDField(source="page_id", allow_null=True)
    title = serializers.CharField(help_text="The page’s, or the picture’s caption.")
    picture = PictureSerializer(allow_null=True, help_text="Of a page, its first.")
    is_on_display = serializers.BooleanField()


class ShowSerializer(Input):
    to = serializers.UUIDField(required=False, allow_null=True, help_text=TO_HELP)


class ShowPageSerializer(ShowSerializer):
    open_page = serializers.BooleanField(
        required=False, help_text="If they cannot read the page, open it to them."
    )


class ShowPictureSerializer(ShowSerializer):
    caption = optional_text(limits.LABEL_LENGTH)


class ShowingEditSerializer(Input):
    is_on_display = serializers.BooleanField()


class ShowingQuery(PageQuery):
    on_display = serializers.BooleanField(
        default=False, help_text="Only what is large on the shared display."
    )


class ShowingList(MemberView):
    @operation("showings_list", query=ShowingQuery, answer=list_of(ShowingSerializer))
    def get(self) -> Page:
        """List what you have been shown, the newest first."""
        shown = visible_showings(self.viewer)
        wanted = shown.filter(is_on_display=True) if self.query["on_display"] else shown
        page = self.page(wanted, unfiltered=shown)
        found = with_subjects(cast(list[Showing], page.results))
        return replace(page, results=[see_showing(each, self.viewer) for each in found])


class PageShow(MemberView):
    @operation("pages_show", body=ShowPageSerializer, answer=ShowingSerializer, status=201)
    def post(self, note_id: UUID) -> SeenShowing:
        """Show a page to the table (GM)."""
        return see_showing(page_show(actor=self.viewer, note_id=note_id, **self.body), self.viewer)


class PictureShow(MemberView):
    @operation("pictures_show", body=ShowPictureSerializer, answer=ShowingSerializer, status=201)
    def post(self, picture_id: UUID) -> SeenShowing:
        """Show a picture to the table (GM)."""
        showing = picture_show(actor=self.viewer, picture_id=picture_id, **self.body)
        return see_showing(showing, self.viewer)


class ShowingDetail(MemberView):
    @operation("showings_read", answer=ShowingSerializer)
    def get(self, showing_id: UUID) -> SeenShowing:
        """Read what was shown."""
        return see_showing(get_showing(self.viewer, showing_id), self.viewer)

    @operation("showings_update", body=ShowingEditSerializer, answer=ShowingSerializer)
    def patch(self, showing_id: UUID) -> SeenShowing:
        """Put it on the shared display, or clear that (GM)."""
        showing = showing_update(actor=self.viewer, showing_id=showing_id, **self.body)
        return see_showing(showing, self.viewer)

    @operation("showings_take_back")
    def delete(self, showing_id: UUID) -> None:
        """Take it out of the log (GM). A page stays open to its readers."""
        showing_take_back(actor=self.viewer, showing_id=showing_id)


urlpatterns = [
    path("pages/<uuid:note_id>/show/", PageShow.as_view(), name="page_show"),
    path("pictures/<uuid:picture_id>/show/", PictureShow.as_view(), name="picture_show"),
    path("showings/", ShowingList.as_view(), name="showings"),
    path("showings/<uuid:showing_id>/", ShowingDetail.as_view(), name="showing"),
]
