"""A page's editor: its title, kind and tags, who reads it and who may edit it."""

import re
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Q, TextChoices
from django.http import QueryDict

from campaigns import limits
from campaigns.access.browsing import USUAL_KINDS, kinds_of, tags_of
from campaigns.access.notes import may_choose_editors, pages
from campaigns.forms.notes import NoteForm
from campaigns.models import Editors, Member, Note, Role

BETWEEN_TAGS = re.compile(r"[,、，]|\s#")
MOST_KINDS, MOST_TAGS = 50, 10  # That are offered.
YOU_AND_GMS = Editors.AUTHOR, "You and the GMs"
# A program that was written before these leaves them out, and means no change by it.
LATER_FIELDS = {"category", "tags", "editors", "readers"}

# The ids of those who read a page besides the GMs. None is everyone.
Readers = frozenset[str] | None


class Audience(TextChoices):
    """The field is `for_gms`, with the values that a box for that sends."""

    EVERYONE = "", "Everyone"
    CHOSEN = "chosen", "Chosen members"
    GMS = "on", "For GMs only"


class AudienceSelect(forms.RadioSelect):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> str:
        if data.get(name) == Audience.CHOSEN or (name not in data and "readers" in data):
            return Audience.CHOSEN
        is_ticked = forms.CheckboxInput().value_from_datadict(data, files, name)
        return Audience.GMS if is_ticked else Audience.EVERYONE


class PageForm(NoteForm):
    title = forms.CharField(max_length=limits.NAME_LENGTH)
    category = forms.CharField(
        label="Kind",
        required=False,
        max_length=limits.TAG_LENGTH,
        widget=forms.TextInput({"list": "page-kinds"}),
        help_text="Place, faction, item, quest, or your own.",
    )
    tags = forms.CharField(
        required=False,
        widget=forms.TextInput({"autocapitalize": "none"}),
        help_text="With commas between them.",
    )
    editors = forms.ChoiceField(label="Who may edit it", required=False, choices=Editors)

    def __init__(self, data: QueryDict | None, page: Note, viewer: Member) -> None:
        super().__init__(data, page, viewer)
        if not may_choose_editors(viewer, page):
            del self.fields["editors"]
        elif not viewer.is_gm:
            self.offer("editors", [(Editors.READERS, Editors.READERS.label), YOU_AND_GMS])

    def offer(self, name: str, choices: list[tuple[str, str]]) -> None:
        self.fields[name].choices = choices  # type: ignore[attr-defined]

    def current(self) -> dict[str, object]:
        stored = {name: getattr(self.note, name) for name in ("title", "category", "editors")}
        return super().current() | stored | {"tags": ", ".join(self.note.tags)}

    def assumed_shown(self, stored: dict[str, str]) -> dict[str, str]:
        left_out = LATER_FIELDS - self.data.keys()
        return {n: mark for n, mark in super().assumed_shown(stored).items() if n not in left_out}

    def clean_editors(self) -> str:
        return str(self.cleaned_data["editors"] or self.note.editors)

    def clean(self) -> None:
        super().clean()
        if "tags" in self.changes:
            self.changes["tags"] = BETWEEN_TAGS.split(self.changes["tags"])
        # They were a GM when they began to write it as a secret.
        if "for_gms" not in self.fields and self.data.get("for_gms") and not self.note.revision:
            raise ValidationError("Only a GM can choose who reads a page. Save again, and all can.")

    def known_kinds(self) -> list[str]:
        used = sorted(kinds_of(pages(self.viewer)), key=lambda kind: -kind.count)[:MOST_KINDS]
        own = [str(kind) for kind in used if not any(map(kind.is_called, USUAL_KINDS))]
        return [*USUAL_KINDS, *own]

    def common_tags(self) -> list[str]:
        used = sorted(tags_of(pages(self.viewer)), key=lambda tag: -tag.count)
        return [str(tag) for tag in used[:MOST_TAGS]]


class GMPageForm(PageForm):
    """`readers` shows, and counts, only while the page is for chosen members."""

    secret_settings = {"for_gms": Audience.GMS, "readers": []}

    for_gms = forms.ChoiceField(
        label="Who reads it",
        required=False,
        choices=Audience,
        widget=AudienceSelect({"class": "chips"}),
    )
    readers = forms.MultipleChoiceField(
        label="Besides the GMs",
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "chips"}),
        error_messages={"invalid_choice": "Someone whom you chose can no longer be. Choose again."},
    )

    def __init__(self, data: QueryDict | None, page: Note, viewer: Member) -> None:
        super().__init__(data, page, viewer)
        # A reader who has left stays in sight, since they would read it again on coming back.
        offered = (Q(left_at=None) & ~Q(role=Role.GM)) | Q(id__in=page.readers)
        members = viewer.campaign.members.filter(offered).order_by("name", "id")
        self.offer("readers", [(str(member.id), _named(member)) for member in members])

    def current(self) -> dict[str, object]:
        return super().current() | _as_fields(self._stored_readers())

    def assumed_shown(self, stored: dict[str, str]) -> dict[str, str]:
        shown = super().assumed_shown(stored)
        # A program that knows nothing of readers does not open a page by leaving out the box.
        if self.note.readers and "for_gms" not in self.data:
            del shown["for_gms"]
        return shown

    def clean_readers(self) -> list[str]:
        return sorted(set(self.cleaned_data["readers"]))

    def keep_secrets(self, typed: Mapping[str, Any], *, is_outdated: bool) -> None:
        """The two fields are one setting, and in doubt only those in both versions of it read."""
        audience, stored = typed["for_gms"], self._stored_readers()
        ticked = frozenset(typed.get("readers", ()) if audience == Audience.CHOSEN else ())
        mine = None if audience == Audience.EVERYONE else ticked
        moved = {name for name in self.secret_settings if self.changes.pop(name, None) is not None}
        in_both = _in_both(mine, stored)
        if "for_gms" not in moved and not (moved and audience == Audience.CHOSEN):
            if in_both != stored and (self.changes or self.errors):
                self.kept_secret = True
                self._choose(in_both)
        elif is_outdated and in_both != mine:
            self.hold_secret("for_gms")
            self.refreshed.add("readers")
        elif audience != Audience.CHOSEN or ticked:
            self._choose(mine)
        else:
            self.refreshed -= self.secret_settings.keys()
            if "readers" in typed:
                self.add_error("readers", "Tick who is to read it, or choose “For GMs only”.")

    def _choose(self, readers: Readers) -> None:
        self.changes["for_gms"] = readers == frozenset()
        self.changes["readers"] = [UUID(reader) for reader in readers or ()]
        # If the save is refused, this is what the form comes back with.
        for name, value in _as_fields(readers).items():
            self.suggest(name, value)
            self.refreshed.add(name)

    def _stored_readers(self) -> Readers:
        return frozenset(map(str, self.note.readers)) if self.note.is_restricted else None


def page_form(data: QueryDict | None, page: Note, viewer: Member) -> PageForm:
    return (GMPageForm if viewer.is_gm else PageForm)(data, page, viewer)


def _in_both(one: Readers, other: Readers) -> Readers:
    return other if one is None else one if other is None else one & other


def _as_fields(readers: Readers) -> dict[str, object]:
    audience = Audience.CHOSEN if readers else Audience.GMS
    return {
        "for_gms": Audience.EVERYONE if readers is None else audience,
        "readers": sorted(readers or ()),
    }


def _named(member: Member) -> str:
    if member.left_at:
        return f"{member} (has left)"
    return str(member) if member.role == Role.PLAYER else f"{member} ({member.get_role_display()})"
