"""Posts among the rolls, on the table and in a session's record."""

from collections.abc import Iterable, Sequence
from itertools import starmap

from django.db.models import Q, QuerySet
from django.utils.safestring import SafeString

from campaigns.excerpts import excerpt_of
from campaigns.models import GameSession, Member, Role
from campaigns.searching import search_words
from campaigns.text import fold
from campaigns.text_index import holds_words
from rolls.history.log import Alias, EntryKind, Speaker, Summary
from scenes.access.posts import SeenPost, posts_meant_for, readable_posts, visible_posts
from scenes.api.post_shapes import PostSerializer, with_rolls
from scenes.models import Post
from scenes.models.batches import BATCHES_TOOL
from scenes.models.posts import IMPORTED, POSTS_TOOL, TELLS_OF_ROLLS
from scenes.posts.cards import PostsRead, post_card, read_of, read_together
from scenes.posts.imported.rolls import shown
from scenes.posts.imported.speakers import aliases, speakers_in, who_played
from scenes.posts.portable import as_markdown


class PostEntries(EntryKind[Post]):
    tool, author, scene = POSTS_TOOL, "author", "scene"
    plural, shape = "Posts", PostSerializer

    def visible(self, viewer: Member) -> QuerySet[Post]:
        return visible_posts(viewer).defer("search")

    def matching(self, viewer: Member, query: str) -> QuerySet[Post]:
        """A whole word of its author's name finds it too, as does its name in another tool.

        Posts keep no copy of either, since those go when an account is deleted.
        """
        members = viewer.campaign.members.values_list("id", "name")
        names = {key: search_words(name) for key, name in members}
        speakers = speakers_in(viewer.campaign).values_list("id", "name", "member")
        told = [(key, fold(name), member) for key, name, member in speakers]
        posts = readable_posts(viewer).defer("search")
        for word in search_words(query):
            found = holds_words("search", word)
            if authors := [key for key, name in names.items() if word in name]:
                found |= Q(author__in=authors)
            if tellers := [key for key, name, member in told if word in name or member in authors]:
                found |= Q(told_by__in=tellers)
            posts = posts.filter(found)
        return posts

    def in_part(self, viewer: Member, *, story: bool) -> Q | None:
        """An imported post's rolls have no cards of their own, so it can be in both parts."""
        if BATCHES_TOOL not in viewer.campaign.tools_used:
            return super().in_part(viewer, story=story)
        return ~(TELLS_OF_ROLLS & Q(text="")) if story else TELLS_OF_ROLLS

    def news(self, viewer: Member) -> Q:
        return super().news(viewer) & ~IMPORTED

    def summary(self, viewer: Member, row: Post, query: str) -> Summary:
        post = read_of(row).seen(row, viewer)
        assert post  # `matching` is the same rule.
        is_secret = post.is_whisper or not row.is_standing
        return Summary(post.speaker, post.url, _excerpt(post, query), is_secret)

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
        said = readable_posts(viewer).filter(session=session)
        posts = said.filter(~IMPORTED, ~Q(author__role=Role.GM), character__is_npc=False)
        posts = posts.order_by("author", "character", "-created_at")
        latest = posts.distinct("author", "character").values_list("author", "character", "speaker")
        return [*starmap(Speaker, latest), *who_played(viewer.campaign, said)]

    def aliases(self, viewer: Member, session: GameSession) -> Iterable[Alias]:
        return aliases(viewer.campaign, readable_posts(viewer).filter(session=session))


def _excerpt(post: SeenPost, query: str) -> str:
    if not post.imported:
        return excerpt_of(post.text, query)
    parts = filter(None, [post.text, *map(str, shown(post.imported.rolls))])
    return excerpt_of(" · ".join(parts), query, is_markdown=False)
