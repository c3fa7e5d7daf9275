from dataclasses import replace

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.serializers import Input, Moment, Shape
from campaigns.models import Member
from rolls.api.outputs import RollSerializer
from scenes.access.posts import SeenPost
from scenes.api.post_imports import ImportedSerializer
from scenes.models import Post, Voice
from scenes.models.posts import POST_LENGTH
from scenes.posts.cards import read_of


def with_rolls(post: Post, viewer: Member) -> SeenPost | None:
    """What `PostSerializer` takes."""
    read = read_of(post)
    seen = read.seen(post, viewer)
    return replace(seen, rolls=tuple(read.rolls(post, viewer))) if seen else None


def _listeners(help_text: str) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.UUIDField(),
        max_length=limits.MEMBERS,
        required=False,
        allow_null=True,
        help_text=help_text,
    )


class PostSerializer(Shape):
    id = serializers.UUIDField()
    page = serializers.CharField(source="url", help_text="The path that opens the log at it.")
    created_at = Moment()
    session = serializers.UUIDField(source="session_id", allow_null=True)
    scene = serializers.CharField()
    author = serializers.UUIDField(
        source="author.id", allow_null=True, help_text="Null if it is imported."
    )
    author_name = serializers.CharField(source="author.name", allow_null=True)
    imported = ImportedSerializer(allow_null=True, help_text="Null unless it is from another tool.")
    voice = serializers.ChoiceField(Voice.choices)
    speaker = serializers.CharField(help_text="A character’s name is the one that it had then.")
    character = serializers.UUIDField(
        source="character_id", allow_null=True, help_text="Null too for an NPC you do not know."
    )
    text = serializers.CharField(
        help_text="Markdown without its command, or plain text if it is imported. "
        "Only GMs get that of a withdrawn or hidden post."
    )
    is_emote = serializers.BooleanField()
    is_whisper = serializers.BooleanField()
    to = serializers.SerializerMethodField(help_text="A whisper’s listeners. Null if it is open.")
    rolls = RollSerializer(many=True, help_text="Those of its `[[dice]]` that you may see.")
    edited_at = Moment(allow_null=True)
    is_withdrawn = serializers.BooleanField()
    is_hidden = serializers.BooleanField()

    @extend_schema_field(serializers.ListField(child=serializers.UUIDField(), allow_null=True))
    def get_to(self, post: SeenPost) -> list[str] | None:
        return [str(each.id) for each in post.to] if post.is_whisper else None


class PostVersionSerializer(Shape):
    id = serializers.UUIDField()
    text = serializers.CharField()
    replaced_at = Moment()


class NewPostSerializer(Input):
    text = serializers.CharField(
        max_length=POST_LENGTH, help_text="As typed in the box: `/me`, `/r`, `/w`, `@` and `[[…]]`."
    )
    character = serializers.UUIDField(
        source="character_id",
        required=False,
        allow_null=True,
        help_text="Whom to speak as. An open post introduces a secret NPC.",
    )
    narrator = serializers.BooleanField(required=False, help_text="Speak as the narrator (GM).")
    to = _listeners("Whisper to these members and the GMs. An empty list is the GMs alone.")


class PostEditSerializer(Input):
    text = serializers.CharField(max_length=POST_LENGTH, required=False)
    character = serializers.UUIDField(
        source="character_id",
        required=False,
        allow_null=True,
        help_text="Another speaker, unless it has rolled. Null leaves it as it is.",
    )
    to = _listeners("Other listeners, unless it has rolled. Null leaves it as it is.")
