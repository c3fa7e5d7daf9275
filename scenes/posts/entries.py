"""Posts among the rolls, on the table and in a session's record."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap

from django.db.models import QuerySet
from django.db.models.query import ModelIterable
from django.utils.safestring import SafeString

from campaigns.models import GameSession, Member, Role
from rolls.history.log import EntryKind, Speaker
from rolls.log.words import holds_words
from scenes.access.posts import SeenPost, posts_meant_for, readable_posts, visible_posts
from scenes.api.post_shapes import PostSerializer, with_rolls
from scenes.models import Post
from scenes.models.posts import POSTS_TOOL
from scenes.posts.cards import PostsRead, post_card
from scenes.posts.portable import as_markdown


class PostsReadTogether(ModelIterable[Post]):
    """The log draws its entries one by one, and a page of them must still cost few queries."""

    def __iter__(self) -> Iterator[Post]:
        if posts := list(super().__iter__()):
            read = PostsRead(posts[0].campaign, posts)
            for post in posts:
                post.read_with = read
        return iter(posts)


class PostEntries(EntryKind[Post]):
    tool, author, scene = POSTS_TOOL, "author", "scene"
    shape = PostSerializer

    def visible(self, viewer: Member) -> QuerySet[Post]:
        return _together(visible_posts(viewer))

    def matching(self, viewer: Member, query: str) -> QuerySet[Post]:
        return _together(readable_posts(viewer).filter(holds_words("search", query)))

    def ever_visible(self, viewer: Member) -> QuerySet[Post]:
        """The last post of a page may be withdrawn while someone is reading it."""
        return posts_meant_for(viewer)

    def html(self, viewer: Member, row: Post) -> SafeString:
        return post_card(viewer, row)

    def markdown(self, viewer: Member, rows: Sequence[Post]) -> Iterable[str]:
        read = PostsRead(viewer.campaign, rows)
        return (as_markdown(card) if (card := read.card(row, viewer)) else "" for row in rows)

    def seen(self, viewer: Member, row: Post) -> SeenPost | None:
        return with_rolls(row, viewer)

    def speakers(self, viewer: Member, session: GameSession) -> Iterable[Speaker]:
        """Each player's character, under the last name that it spoke by."""
        posts = readable_posts(viewer).filter(session=session, character__is_npc=False)
        posts = posts.exclude(author__role=Role.GM).order_by("author", "character", "-created_at")
        latest = posts.distinct("author", "character").values_list("author", "character", "speaker")
        return starmap(Speaker, latest)


def _together(posts: QuerySet[Post]) -> QuerySet[Post]:
    posts = posts.defer("search")
    posts._iterable_class = PostsReadTogether
    return posts
