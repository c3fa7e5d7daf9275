from functools import cached_property
from typing import TYPE_CHECKING

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse

from campaigns import limits
from campaigns.models import Campaign, Character, GameSession, Member
from campaigns.models.base import PublicModel
from campaigns.text import fold
from campaigns.text_index import search_indexes
from rolls.models import Roll
from scenes.models.batches import BatchSpeaker

if TYPE_CHECKING:
    from scenes.posts.cards import PostsRead

POSTS_TOOL = "posts"
POST_LENGTH = 20_000
POST_ROLLS = 20
POST_EDITS = 100
TOLD_ID_LENGTH = 64
NARRATOR = "Narrator"
IMPORTED = models.Q(told_by__isnull=False)
TELLS_OF_ROLLS = ~models.Q(told_rolls=[])


class Voice(models.TextChoices):
    SELF = "self", "Out of character"
    CHARACTER = "character", "In character"
    NARRATOR = "narrator", "Narrator"


class Post(PublicModel):
    """Something said at the table. A character's name in it is a copy, as a roll's is.

    Never hand one to a template or a serializer: `access.posts.see_post` says who sees what.
    """

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="posts", db_index=False)
    session = models.ForeignKey(
        GameSession, models.PROTECT, null=True, related_name="posts", db_index=False
    )
    scene = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    created_at = models.DateTimeField()
    # An imported post has none, so nobody can edit it, and only GMs read its whisper.
    author = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", db_index=False)

    voice = models.CharField(max_length=16, choices=Voice)
    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    # Empty out of character, so that a deleted account leaves no name behind.
    speaker = models.CharField(max_length=limits.NAME_LENGTH)
    is_emote = models.BooleanField(default=False)
    text = models.TextField()  # Without the command that it began with.
    search = models.TextField()  # Folded.

    # A whisper is for its author, for these members and for the GMs.
    is_whisper = models.BooleanField(default=False)
    to = ArrayField(models.UUIDField(), default=list)
    # The members whom its text mentions, and each `@name` as it was typed.
    mentioned = ArrayField(models.UUIDField(), default=list)
    mentions = ArrayField(models.TextField(), default=list)

    edited_at = models.DateTimeField(null=True)
    withdrawn_at = models.DateTimeField(null=True)  # By its author.
    hidden_at = models.DateTimeField(null=True)  # By a GM.

    # Of an imported post, whose text is plain: who said it, its id in that tool, and its dice.
    told_by = models.ForeignKey(
        BatchSpeaker, models.PROTECT, null=True, related_name="posts", db_index=False
    )
    told_id = models.CharField(max_length=TOLD_ID_LENGTH, blank=True, default="", db_default="")
    told_rolls = models.JSONField(default=list, db_default=[])  # Of `ToldRoll.as_json`.

    read_with: "PostsRead | None" = None  # What `cards.read_together` loads, as a prefetch does.

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "created_at", "id"], name="post_order"),
            models.Index(fields=["session", "created_at", "id"], name="post_session_order"),
            models.Index(fields=["author", "created_at"], name="post_author_order"),
            models.Index(fields=["told_by"], condition=IMPORTED, name="post_told_by"),
            models.Index(
                fields=["campaign", "created_at", "id"],
                condition=TELLS_OF_ROLLS,
                name="post_told_rolls_order",
            ),
            *search_indexes("search", "post_search"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "told_id"], condition=IMPORTED, name="post_told_once"
            ),
            models.CheckConstraint(
                condition=IMPORTED ^ models.Q(author__isnull=False), name="post_written_or_told"
            ),
        ]

    def __str__(self) -> str:
        return f"Post {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("log_entry", args=[self.campaign_id, self.id])

    @property
    def is_standing(self) -> bool:
        return not (self.withdrawn_at or self.hidden_at)

    @cached_property
    def listeners(self) -> list[Member]:
        return list(Member.objects.filter(id__in=self.to))

    def index(self) -> None:
        told = (f"{roll['label']} {roll['formula']}" for roll in self.told_rolls)
        words = fold(" ".join([self.speaker, self.text, *told])).split()
        # A search is for single words, and indexing each character is most of what storing costs.
        self.search = " ".join(dict.fromkeys(words))


class PostVersion(PublicModel):
    """What a post said before an edit. It is for GMs."""

    post = models.ForeignKey(Post, models.PROTECT, related_name="versions")
    text = models.TextField()
    replaced_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Earlier text of post {self.post_id}"


class PostRoll(PublicModel):
    """A roll that a post made when it was sent, and the `[[…]]` that asked for it."""

    post = models.ForeignKey(Post, models.PROTECT, related_name="rolls")
    roll = models.OneToOneField(Roll, models.PROTECT, related_name="+")
    position = models.PositiveSmallIntegerField()
    source = models.TextField()
    # The words on each side of it, which tell it from equal dice after an edit.
    before = models.TextField(blank=True, default="")
    after = models.TextField(blank=True, default="")

    def __str__(self) -> str:
        return self.source
