"""Posts as texts that link to pages and show pictures. An imported one does neither."""

from collections.abc import Iterator, Sequence

from django.utils.text import Truncator

from campaigns.excerpts import excerpt_of
from campaigns.models import Member
from scenes.access.posts import readable_posts, see_posts
from scenes.models import Post
from scenes.models.posts import IMPORTED, POSTS_TOOL
from scenes.posts import markup
from wiki.texts import Place, Text, TextKind

TITLE_WORDS = 12


def post_text(post: Post, *, is_new: bool = False) -> Text:
    return Text(post.id, post.text, is_new=is_new, parser=markup.PARSER)


def _places(viewer: Member, posts: Sequence[Post]) -> Iterator[Place]:
    for post in see_posts(posts, viewer):
        opening = Truncator(excerpt_of(post.text)).words(TITLE_WORDS)
        yield Place(post.id, f"{post.speaker}: {opening}", post.url)


POST_TEXTS = TextKind(
    readable=lambda viewer: readable_posts(viewer).defer("search"),
    text=post_text,
    stored=lambda campaign: campaign.posts.exclude(IMPORTED).only("campaign", "text"),
    places=_places,
    tool=POSTS_TOOL,
)
