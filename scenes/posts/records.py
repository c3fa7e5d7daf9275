"""Posts in a campaign's archive, and their hold on the characters who spoke."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django.db.models import F, Max, QuerySet

from campaigns import limits
from campaigns.archive.fields import (
    BooleanField,
    ChoiceField,
    DictField,
    Id,
    ListField,
    Markdown,
    Number,
    Reference,
    Text,
    Time,
)
from campaigns.archive.records import Json, Parts, Record, Unlimited, require
from campaigns.models import Campaign, Character, GameSession, Member
from campaigns.sheets.ties import CharacterTie
from rolls.models import Roll
from scenes.models import BatchSpeaker, Post, PostRoll, PostVersion, Voice
from scenes.models.posts import POST_EDITS, POST_LENGTH, POST_ROLLS, POSTS_TOOL, TOLD_ID_LENGTH
from scenes.posts.addressing import LONGEST_MENTION, MOST_MENTIONS
from scenes.posts.imported.records import check_imported
from scenes.posts.markup import CONTEXT
from scenes.posts.told import TOLD_ROLLS

MOST_NAMED = 2 * limits.MEMBERS  # As many as an archive can hold at once.


def _members() -> ListField:
    return ListField(child=Reference(Member), max_length=MOST_NAMED)


class PostVersionRecord(Record[PostVersion]):
    model, order = PostVersion, ("replaced_at",)

    text = Markdown(POST_LENGTH)
    replaced_at = Time()


class PostRollRecord(Record[PostRoll]):
    model, order = PostRoll, ("position",)

    roll = Reference(Roll)
    position = Number(0, POST_ROLLS - 1)
    source: Any = Text(POST_LENGTH, blank=False)  # DRF's stubs reserve the name.
    before = Text(CONTEXT)
    after = Text(CONTEXT)


class PostRecord(Record[Post]):
    model, order, tool = Post, ("created_at", "id"), POSTS_TOOL
    added_later: ClassVar[Json] = {"told_by": None, "told_id": "", "told_rolls": []}

    id = Id()
    session = Reference(GameSession, null=True)
    scene = Text(limits.LABEL_LENGTH)
    created_at = Time()
    author = Reference(Member, null=True)
    voice = ChoiceField(Voice.values)
    character = Reference(Character, null=True)
    speaker = Text(limits.NAME_LENGTH)
    is_emote = BooleanField()
    text = Markdown(POST_LENGTH)
    is_whisper = BooleanField()
    to = _members()
    mentioned = _members()
    mentions = ListField(child=Text(LONGEST_MENTION, blank=False), max_length=MOST_MENTIONS)
    edited_at = Time(null=True)
    withdrawn_at = Time(null=True)
    hidden_at = Time(null=True)
    told_by = Reference(BatchSpeaker, null=True)
    told_id = Text(TOLD_ID_LENGTH)
    told_rolls = ListField(child=DictField(), max_length=TOLD_ROLLS)
    rolls = PostRollRecord(many=True)
    versions = Unlimited(child=PostVersionRecord())  # Together they can outgrow a line.

    def complete(self, row: Post, campaign: Campaign, parts: Parts) -> None:
        (check_imported if row.told_by_id else _check_written)(row, parts)
        require(row.voice == Voice.CHARACTER or not row.character_id, "Its voice has no character.")
        row.to, row.mentioned = sorted({*row.to}), sorted({*row.mentioned})
        row.index()

    def derive(self, campaign: Campaign) -> None:
        """The other site's clock may have been ahead, and a new post must follow the old ones."""
        latest = campaign.posts.aggregate(written=Max("created_at"), edited=Max("edited_at"))
        campaign.clock = max([campaign.clock, *filter(None, latest.values())])

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Any]]:
        rolled = PostRoll.objects.filter(post__campaign=campaign)
        return {"A post’s roll is someone else’s.": rolled.exclude(roll__author=F("post__author"))}


def _check_written(post: Post, parts: Parts) -> None:
    require(post.author_id, "A post has an author, unless it is imported.")
    require(not (post.told_id or post.told_rolls), "Only an imported post has what was told.")
    positions = [each.position for each in parts["rolls"]]
    require(positions == list(range(len(positions))), "A post’s rolls are numbered from 0.")
    require(len(parts["versions"]) <= POST_EDITS, f"A post has at most {POST_EDITS} edits.")
    require(post.text.strip(), "A post has a text.")
    require(post.is_whisper or not post.to, "Only a whisper has listeners.")
    is_named = bool(post.speaker) != (post.voice == Voice.SELF)
    require(is_named, "A post names its speaker, unless that is its author.")


def _release(character: Character) -> None:
    """Its posts keep the name."""
    BatchSpeaker.objects.filter(character=character).update(character=None)
    Post.objects.filter(character=character).update(character=None)


POSTS_TIE = CharacterTie(lambda _: None, lambda _: None, _release)
