from functools import cached_property
from typing import Any
from uuid import UUID

from django import forms

from campaigns.access.characters import party
from campaigns.access.members import current_members
from campaigns.forms.edits import EditForm
from campaigns.forms.widgets import QuickSelect
from campaigns.models import Member
from rolls.forms.base import ActionForm
from rolls.table.forms.base import GONE, Choices
from scenes.access.posts import Speaker, speakers_of
from scenes.actions.posts import post_write
from scenes.models import Post, Voice
from scenes.models.posts import NARRATOR

SOMEONE_GONE = "Someone who has left"


class SpeakerField(forms.UUIDField):
    """Cleans to a character's id, the narrator's voice, or None for oneself."""

    widget = QuickSelect
    default_error_messages = {"invalid": "Choose whom to speak as."}

    def to_python(self, value: Any) -> Any:
        return Voice.NARRATOR if value == Voice.NARRATOR else super().to_python(value)


class ListenersField(forms.TypedMultipleChoiceField):
    """The action checks the ids, so sending a post reads no list."""

    def __init__(self) -> None:
        problems = {"invalid_choice": "Choose whom to whisper to."}
        super().__init__(coerce=UUID, required=False, error_messages=problems)

    def valid_value(self, value: str) -> bool:
        return True


class PostForm(ActionForm):
    """Its lists are read only when they are drawn, which the table leaves until someone writes."""

    use_required_attribute = False

    # No `max_length`, whose attribute would cut a pasted text short. The action names the limit.
    text = forms.CharField(
        error_messages={"required": "Write something to post."},
        widget=forms.Textarea(
            {
                "rows": 1,
                "placeholder": "Say something…",
                "aria-label": "Your post",
                "aria-describedby": "post-problems",
                "aria-autocomplete": "list",
                "aria-controls": "post-names",
            }
        ),
    )
    character = SpeakerField(required=False)
    whisper = forms.BooleanField(required=False)
    to = ListenersField()
    introduce = forms.BooleanField(required=False)

    def __init__(self, viewer: Member, *args: Any) -> None:
        super().__init__(viewer, *args, auto_id="post-%s")

    def send(self) -> Post:
        data = self.cleaned_data
        is_narrated = data["character"] == Voice.NARRATOR
        return post_write(
            actor=self.viewer,
            text=data["text"],
            character_id=None if is_narrated else data["character"],
            narrator=is_narrated,
            to=data["to"] if self.is_whisper else None,
            introduce=data["introduce"],
            key=self.key,
        )

    def field_for(self, name: str) -> str | None:
        return name if name in self.fields else None

    @property
    def is_whisper(self) -> bool:
        """A listener's tick is enough: in doubt, the more secret reading wins."""
        return bool(self["whisper"].data or self["to"].data)

    @cached_property
    def speakers(self) -> list[Speaker]:
        return speakers_of(self.viewer)

    @property
    def has_secret_speakers(self) -> bool:
        return any(each.is_secret for each in self.speakers)

    def speaker_select(self) -> str:
        """Empty for someone with no choice. A speaker who is gone never becomes another."""
        chosen = self["character"].data
        voices: Choices = [("", "Out of character")]
        voices += [(Voice.NARRATOR, NARRATOR)] if self.viewer.is_gm else []
        offered = {key for key, _ in voices} | {str(each.id) for each in self.speakers}
        if chosen and chosen not in offered:
            voices.insert(0, (chosen, GONE))
        elif len(offered) == 1:
            return ""
        select = QuickSelect({"id": "post-character"}, [*voices, *self._groups()])
        secrets = (str(each.id) for each in self.speakers if each.is_secret)
        select.option_attrs = {key: {"data-secret": ""} for key in secrets}
        return select.render("character", chosen)

    def _groups(self) -> Choices:
        groups: dict[str, Choices] = {"The party": [], "NPCs": [], "Secret NPCs": []}
        for each in self.speakers:
            title = "Secret NPCs" if each.is_secret else "NPCs" if each.is_npc else "The party"
            groups[title].append((str(each.id), each.name))
        return [group for group in groups.items() if group[1]]

    @cached_property
    def others(self) -> list[Member]:
        members = current_members(self.viewer).exclude(id=self.viewer.id)
        return list(members.only("campaign", "name", "role"))

    def listeners(self) -> list[tuple[str, str, bool]]:
        """Each with their id, name and tick. One who has left keeps theirs, until it is removed."""
        chosen = self["to"].data or []
        names = {str(each.id): each.name for each in self.others}
        names |= {each: SOMEONE_GONE for each in chosen if each not in names}
        return [(key, name, key in chosen) for key, name in names.items()]

    def known_names(self) -> list[str]:
        """What to suggest after `@` and `/w`."""
        played = party(self.viewer).filter(player__in=self.others).values_list("name", flat=True)
        names = [*(each.name for each in self.others), *played, "GM"]
        return list({name.casefold(): name for name in names}.values())


class PostEditForm(EditForm):
    text = forms.CharField(
        help_text="GMs can read the earlier text. An edit rolls no dice, and takes no roll away.",
        error_messages={"required": "Write something, or withdraw the post instead."},
        widget=forms.Textarea({"rows": 8, "aria-autocomplete": "list"}),
    )
