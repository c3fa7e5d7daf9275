from dataclasses import replace
from uuid import UUID

from django.urls import path
from rest_framework import serializers

from campaigns.access.characters import get_character
from campaigns.access.notes import get_page
from campaigns.access.sessions import get_session
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Data, Input, Shape, optional_text
from campaigns.api.base.views import MemberView
from wiki.access.links import linking_to
from wiki.access.pictures import get_picture, places_of
from wiki.links.names import Target
from wiki.links.suggestions import suggestions
from wiki.links.syntax import LONGEST_NAME
from wiki.texts import TEXT_KINDS


class BacklinkSerializer(Shape):
    id = serializers.UUIDField(help_text="Of the page, or whatever else has the link.")
    title = serializers.CharField()
    url = serializers.CharField(help_text="Its path on the site.")


class BacklinkQuery(PageQuery):
    def get_fields(self) -> Data:
        among = serializers.ChoiceField(  # This module can load before every app has registered.
            list(TEXT_KINDS), default="note", help_text="The kind of text. A page is a note."
        )
        return super().get_fields() | {"among": among}


class LinkSuggestionSerializer(Shape):
    label = serializers.CharField()
    kind = serializers.CharField(help_text="In words, such as `NPC` or `Place, GMs only`.")
    insert = serializers.CharField(help_text="What to write in a text, brackets and all.")


class LinkSuggestionQuery(Input):
    q = optional_text(LONGEST_NAME, "Part of a name. Without it, the latest to be named.")


BACKLINKS = list_of(BacklinkSerializer)


class BacklinkView(MemberView):
    def backlinks(self, target: Target) -> Page:
        kind = TEXT_KINDS[self.query["among"]]
        linking = linking_to(self.viewer, target, kind)
        page = self.page(linking, unfiltered=kind.readable(self.viewer))
        return replace(page, results=list(kind.places(self.viewer, page.results)))


class PageBacklinks(BacklinkView):
    @operation("pages_backlinks", query=BacklinkQuery, answer=BACKLINKS)
    def get(self, page_id: UUID) -> Page:
        """List what links to a page, of all that you may read."""
        return self.backlinks(get_page(self.viewer, page_id))


class CharacterBacklinks(BacklinkView):
    @operation("characters_backlinks", query=BacklinkQuery, answer=BACKLINKS)
    def get(self, character_id: UUID) -> Page:
        """List what links to a character, of all that you may read."""
        return self.backlinks(get_character(self.viewer, character_id))


class SessionBacklinks(BacklinkView):
    @operation("sessions_backlinks", query=BacklinkQuery, answer=BACKLINKS)
    def get(self, session_id: UUID) -> Page:
        """List what links to a session, of all that you may read."""
        return self.backlinks(get_session(self.viewer, session_id))


class PicturePlaces(MemberView):
    @operation("pictures_list_places", answer=BACKLINKS)
    def get(self, picture_id: UUID) -> Page:
        """List the texts that use a picture or once did, and where it was last shown (GM)."""
        return Page(places_of(self.viewer, get_picture(self.viewer, picture_id)))


class LinkSuggestions(MemberView):
    @operation("links_suggest", query=LinkSuggestionQuery, answer=list_of(LinkSuggestionSerializer))
    def get(self) -> Page:
        """Find up to ten things to link to, each with the link that reaches it and no namesake."""
        return Page(suggestions(self.viewer, self.query.get("q", "")))


urlpatterns = [
    path("pictures/<uuid:picture_id>/places/", PicturePlaces.as_view(), name="picture_places"),
    path("links/suggestions/", LinkSuggestions.as_view(), name="link_suggestions"),
    path("pages/<uuid:page_id>/backlinks/", PageBacklinks.as_view(), name="page_backlinks"),
    path(
        "characters/<uuid:character_id>/backlinks/",
        CharacterBacklinks.as_view(),
        name="character_backlinks",
    ),
    path(
        "sessions/<uuid:session_id>/backlinks/",
        SessionBacklinks.as_view(),
        name="session_backlinks",
    ),
]
