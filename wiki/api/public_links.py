from uuid import UUID

from django.urls import path
from rest_framework import serializers

from accounts.links import shareable_url
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Moment, Shape
from campaigns.api.base.views import MemberView
from wiki.access.public_links import public_links
from wiki.actions.public_links import page_publish, public_link_revoke, session_publish
from wiki.models import PublicLink


class PublicLinkSerializer(Shape):
    id = serializers.UUIDField()
    url = serializers.SerializerMethodField(help_text="Whoever has it can read, with no account.")
    title = serializers.CharField(source="__str__")
    page = serializers.UUIDField(source="page_id", allow_null=True)
    session = serializers.UUIDField(source="session_id", allow_null=True)
    created_at = Moment()

    def get_url(self, link: PublicLink) -> str:
        return shareable_url(self.context["request"], link.get_absolute_url())


class PagePublish(MemberView):
    @operation("pages_publish", answer=PublicLinkSerializer, status=201)
    def post(self, note_id: UUID) -> PublicLink:
        """Make a public link to a page that is for everyone, or get the one that it has (GM)."""
        return page_publish(actor=self.viewer, note_id=note_id)


class SessionPublish(MemberView):
    @operation("sessions_publish", answer=PublicLinkSerializer, status=201)
    def post(self, session_id: UUID) -> PublicLink:
        """Make a public link to a session's record, or get the one that it has (GM)."""
        return session_publish(actor=self.viewer, session_id=session_id)


class PublicLinkList(MemberView):
    @operation("public_links_list", query=PageQuery, answer=list_of(PublicLinkSerializer))
    def get(self) -> Page:
        """List the public links, the newest first (GM)."""
        return self.page(public_links(self.viewer))


class PublicLinkDetail(MemberView):
    @operation("public_links_revoke")
    def delete(self, link_id: UUID) -> None:
        """Revoke a public link for good (GM)."""
        public_link_revoke(actor=self.viewer, link_id=link_id)


urlpatterns = [
    path("pages/<uuid:note_id>/public-link/", PagePublish.as_view(), name="page_publish"),
    path(
        "sessions/<uuid:session_id>/public-link/", SessionPublish.as_view(), name="session_publish"
    ),
    path("public-links/", PublicLinkList.as_view(), name="public_links"),
    path("public-links/<uuid:link_id>/", PublicLinkDetail.as_view(), name="public_link"),
]
