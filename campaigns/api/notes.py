from uuid import UUID

from django.core.exceptions import PermissionDenied
from rest_framework import serializers

from campaigns import limits
from campaigns.access.browsing import of_kind, tagged
from campaigns.access.characters import get_character
from campaigns.access.notes import get_page, matching_notes, note_on, pages
from campaigns.access.sessions import get_session
from campaigns.actions.notes import note_write, page_create, page_delete, page_update
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Data, Input, Moment, Shape, optional_text
from campaigns.api.base.views import MemberView
from campaigns.models import Editors, Member, Note, NoteVersion


def as_read_by(viewer: Member, writing: Note | NoteVersion) -> Data:
    """The fields of a note or a version that depend on who reads it."""
    read = {"body": writing.text_for(viewer), "revision": writing.revision_for(viewer)}
    if not writing.revision:
        return read | {"id": None, "updated_at": None}
    saved = writing.last_save_for(viewer)
    return read | {"updated_by": saved.by.name, "updated_at": Moment().to_representation(saved.at)}


class NoteSerializer(Shape):
    id = serializers.UUIDField(allow_null=True, help_text="Null until someone has written it.")
    kind = serializers.CharField(
        source="slug", help_text="`page`, `recap`, `preparation`, `background` or `gm_notes`."
    )
    session = serializers.UUIDField(source="session_id", allow_null=True)
    character = serializers.UUIDField(source="character_id", allow_null=True)
    for_gms = serializers.BooleanField(source="is_secret")
    readers = serializers.ListField(
        child=serializers.UUIDField(),
        help_text="With any, the page is for these members and the GMs, and `for_gms` is false.",
    )
    author = serializers.UUIDField(source="author_id", allow_null=True, help_text="Of a page.")
    editors = serializers.CharField(help_text="Of a page: `readers`, `author` or `gms`.")
    title = serializers.CharField()
    category = serializers.CharField(help_text="What a page is about, such as `Place`.")
    tags = serializers.ListField(child=serializers.CharField())
    body = serializers.CharField(
        help_text="Markdown, as it was typed. Only GMs get its `::: secret` blocks."
    )
    revision = serializers.IntegerField()
    updated_by = serializers.CharField(source="updated_by.name", allow_null=True)
    updated_at = Moment(allow_null=True)

    def to_representation(self, instance: Note) -> Data:
        return super().to_representation(instance) | as_read_by(self.viewer, instance)


def _body(*, required: bool) -> serializers.CharField:
    return serializers.CharField(
        max_length=limits.STORED_NOTE_LENGTH,
        required=required,
        allow_blank=True,
        trim_whitespace=False,
        help_text=f"At most {limits.NOTE_LENGTH:,} characters, unless the note has more already.",
    )


def revision_field() -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=0,
        required=False,
        help_text="The one that you started from. If someone has saved since, you get a 409.",
    )


class NoteEditSerializer(Input):
    body = _body(required=True)
    revision = revision_field()


class PageSettingsSerializer(Input):
    readers = serializers.ListField(
        child=serializers.UUIDField(),
        max_length=limits.MEMBERS,
        required=False,
        help_text="Members who alone read it, with the GMs (GM). Emptying this leaves the page "
        "for GMs, unless `for_gms` is false in the same call.",
    )
    editors = serializers.ChoiceField(
        Editors.choices, required=False, help_text="Who may edit it (its author, or a GM)."
    )
    category = optional_text(limits.TAG_LENGTH, "What it is about, such as `Place`.")
    tags = serializers.ListField(
        child=serializers.CharField(max_length=limits.TAG_LENGTH),
        max_length=limits.TAGS,
        required=False,
    )


class PageEditSerializer(NoteEditSerializer, PageSettingsSerializer):
    title = serializers.CharField(max_length=limits.NAME_LENGTH, required=False)
    body = _body(required=False)
    for_gms = serializers.BooleanField(required=False)


class NewPageSerializer(PageSettingsSerializer):
    title = serializers.CharField(max_length=limits.NAME_LENGTH)
    body = _body(required=False)
    for_gms = serializers.BooleanField(default=False)


class NoteQuery(PageQuery):
    q = optional_text(limits.LABEL_LENGTH, "Words that a note must all hold.")


class PagesQuery(PageQuery):
    category = optional_text(limits.TAG_LENGTH, "Only pages of this kind, in any case.")
    tag = optional_text(limits.TAG_LENGTH, "Only pages with this tag, in any case.")


def _readable(note: Note | None) -> Note:
    if note is None:
        raise PermissionDenied("Only a GM can read that.")
    return note


class NoteList(MemberView):
    @operation("notes_list", query=NoteQuery, answer=list_of(NoteSerializer))
    def get(self) -> Page:
        """List or search every note that you may read, the last changed first."""
        found = matching_notes(self.viewer, self.query.get("q", ""))
        return self.page(found, unfiltered=matching_notes(self.viewer, ""))


class PageList(MemberView):
    @operation("pages_list", query=PagesQuery, answer=list_of(NoteSerializer))
    def get(self) -> Page:
        """List the campaign’s pages, by title."""
        found = every = pages(self.viewer)
        if category := self.query.get("category"):
            found = of_kind(found, category)
        if tag := self.query.get("tag"):
            found = tagged(found, tag)
        return self.page(found, unfiltered=every)

    @operation("pages_create", body=NewPageSerializer, answer=NoteSerializer, status=201)
    def post(self) -> Note:
        """Write a page."""
        return page_create(actor=self.viewer, **self.body)


class PageDetail(MemberView):
    @operation("pages_read", answer=NoteSerializer)
    def get(self, page_id: UUID) -> Note:
        """Read a page."""
        return get_page(self.viewer, page_id)

    @operation("pages_update", body=PageEditSerializer, answer=NoteSerializer)
    def patch(self, page_id: UUID) -> Note:
        """Change a page."""
        return page_update(actor=self.viewer, note_id=page_id, **self.body)

    @operation("pages_delete")
    def delete(self, page_id: UUID) -> None:
        """Delete a page (GM)."""
        page_delete(actor=self.viewer, note_id=page_id)


class Recap(MemberView):
    @operation("recap_read", answer=NoteSerializer)
    def get(self, session_id: UUID) -> Note:
        """Read a session’s recap."""
        return _readable(note_on(self.viewer, session=get_session(self.viewer, session_id)))

    @operation("recap_write", body=NoteEditSerializer, answer=NoteSerializer)
    def put(self, session_id: UUID) -> Note:
        """Write a session’s recap."""
        return note_write(actor=self.viewer, session_id=session_id, **self.body)


class Preparation(MemberView):
    @operation("preparation_read", answer=NoteSerializer)
    def get(self, session_id: UUID) -> Note:
        """Read a session’s preparation (GM)."""
        session = get_session(self.viewer, session_id)
        return _readable(note_on(self.viewer, session=session, for_gms=True))

    @operation("preparation_write", body=NoteEditSerializer, answer=NoteSerializer)
    def put(self, session_id: UUID) -> Note:
        """Write a session’s preparation (GM)."""
        return note_write(actor=self.viewer, session_id=session_id, for_gms=True, **self.body)


class Background(MemberView):
    @operation("background_read", answer=NoteSerializer)
    def get(self, character_id: UUID) -> Note:
        """Read a character’s background."""
        return _readable(note_on(self.viewer, character=get_character(self.viewer, character_id)))

    @operation("background_write", body=NoteEditSerializer, answer=NoteSerializer)
    def put(self, character_id: UUID) -> Note:
        """Write a character’s background."""
        return note_write(actor=self.viewer, character_id=character_id, **self.body)


class GMNotes(MemberView):
    @operation("gm_notes_read", answer=NoteSerializer)
    def get(self, character_id: UUID) -> Note:
        """Read the GM’s notes on a character (GM)."""
        character = get_character(self.viewer, character_id)
        return _readable(note_on(self.viewer, character=character, for_gms=True))

    @operation("gm_notes_write", body=NoteEditSerializer, answer=NoteSerializer)
    def put(self, character_id: UUID) -> Note:
        """Write the GM’s notes on a character (GM)."""
        return note_write(actor=self.viewer, character_id=character_id, for_gms=True, **self.body)
