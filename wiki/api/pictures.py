from uuid import UUID

from django.http import HttpResponse
from django.urls import path
from rest_framework import serializers

from campaigns.access.roles import require_gm, require_player_or_gm
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Data, Shape
from campaigns.api.base.uploads import BYTES, file_parser, uploaded
from campaigns.api.base.views import MemberView
from campaigns.pictures.terms import CONTENT_TYPE
from wiki.access.pictures import get_picture, visible_pictures
from wiki.actions.pictures import picture_add, picture_delete
from wiki.models import Picture
from wiki.pictures.encoding import encoded
from wiki.pictures.storing import Room, room_in


class PictureSerializer(Shape):
    id = serializers.UUIDField()
    url = serializers.CharField(source="get_absolute_url", help_text="Its address in a text.")
    markdown = serializers.CharField(help_text="What shows it. A caption goes in the brackets.")
    width = serializers.IntegerField()
    height = serializers.IntegerField()
    size = serializers.IntegerField(help_text="In bytes.")


class PictureRoomSerializer(Shape):
    pictures = serializers.IntegerField(help_text="How many the campaign holds.")
    taken = serializers.IntegerField(help_text="In bytes.")
    most = serializers.IntegerField(help_text="In bytes.")


class PictureList(MemberView):
    parser_classes = [file_parser("a picture")]

    @operation("pictures_list", query=PageQuery, answer=list_of(PictureSerializer))
    def get(self) -> Page:
        """List the pictures that you may see, the newest first."""
        return self.page(visible_pictures(self.viewer).order_by("-added_at", "-id"))

    def encode(self) -> Data:
        require_player_or_gm(self.viewer)
        picture = uploaded(self, "the picture")
        return {"encoded": encoded(picture)}

    @operation(
        "pictures_create",
        upload=BYTES,
        prepare=encode,
        answer=PictureSerializer,
        status=201,
    )
    def post(self) -> Picture:
        """Add a picture.

        The body is the picture itself: a JPEG, PNG, WebP, GIF, AVIF or HEIC of at most 20 MB.
        Others see it once its `markdown` is in a note or a post that they read.
        """
        return picture_add(actor=self.viewer, **self.body)


class PictureDetail(MemberView):
    @operation("pictures_read", media_type=CONTENT_TYPE)
    def get(self, picture_id: UUID) -> HttpResponse:
        """Download a picture."""
        return HttpResponse(get_picture(self.viewer, picture_id).image, CONTENT_TYPE)

    @operation("pictures_delete")
    def delete(self, picture_id: UUID) -> None:
        """Delete a picture, wherever it is used (GM)."""
        picture_delete(actor=self.viewer, picture_id=picture_id)


class PictureRoom(MemberView):
    @operation("pictures_read_room", answer=PictureRoomSerializer)
    def get(self) -> Room:
        """See how much of the campaign’s room for pictures is taken (GM)."""
        require_gm(self.viewer)
        return room_in(self.viewer.campaign)


urlpatterns = [
    path("", PictureList.as_view(), name="pictures"),
    path("<uuid:picture_id>/", PictureDetail.as_view(), name="picture"),
    path("room/", PictureRoom.as_view(), name="picture_room"),
]
