"""Posts among the rolls, on the table and in a session's record."""

from collections.abc import Iterable, Sequence
from itertools import starmap

from django.db.models import Q, QuerySet
from django.utils.safestring import SafeString

from campaigns.excerpts import excerpt_of
from campaigns.models import GameSession, Member, Role
from campaigns.searching import search_words
from campaigns.text_index import holds_words
from rolls.history.log import EntryKind, Speaker, Summary
from scenes.access.posts import SeenPost, posts_meant_for, readable_posts, visible_posts
from scenes.api.post_shapes import PostSerializer, with_rolls
from scenes.models import Post
from scenes.models.posts import POSTS_TOOL
from scenes.posts.cards import PostsRead, post_card, read_of, read_together
from scenes.posts.portable import as_markdown


class PostEntries(EntryKind[Post]):
    tool, author, scene = POSTS_TOOL, "author", "scene"
    plural, shape = "Posts", PostSerializer

    def visible(self, viewer: Member) -> QuerySet[Post]:
        return visible_posts(viewer).defer("search")

    def matching(self, viewer: Member, query: str) -> QuerySet[Post]:
        """A whole word of its author's name finds it too. Posts keep no copy of that."""
        members = viewer.campaign.members.values_list("id", "name")
        names = {key: search_words(name) for key, name in members}
        posts = readable_posts(viewer).defer("search")
        for word in search_words(query):
            found = holds_words("search", word)
            if authors := [key for key, name in names.items() if word in name]:
                found |= Q(author__in=authors)
            posts = posts.filter(found)
        return posts

    def summary(self, viewer: Member, row: Post, query: str) -> Summary:
        post = read_of(row).seen(row, viewer)
        assert post  # `matching` is the same rule.
        is_secret = post.is_whisper or not row.is_standing
        return Summary(post.speaker, post.url, excerpt_of(post.text, query), is_secret)

    def ever_visible(self, viewer: Member) -> QuerySet[Post]:
        """The last post of a page may be withdrawn while someone is reading it."""
        return posts_meant_for(viewer)

    def load(self, viewer: Member, rows: Sequence[Post]) -> None:
        read_together(viewer.campaign, rows)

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
