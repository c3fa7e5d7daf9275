"""The HTML of posts. A long one's is kept when it is written, so that no reader waits for it."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from functools import cache, partial
from pathlib import Path
from uuid import UUID

from accounts.turns import slow_work
from campaigns.models import Rendering
from campaigns.rendering import LONG_TEXTS, SHORT, digest_of, keep, kept_html, render_once
from scenes.models import Post
from scenes.posts import markup


def making_way(text: str) -> AbstractContextManager[None]:
    """For reading a text outside any transaction. A long one can take half a second."""
    return slow_work(LONG_TEXTS) if len(text) > SHORT else nullcontext()


def prepare(text: str) -> None:
    """Render it before taking the campaign's lock. What needs it under the lock finds it done."""
    markup.render(text)


def prose_of(text: str) -> list[str]:
    """The runs of text in which a name may be mentioned."""
    return markup.prose_in(markup.render(text))


def keep_html(post: Post) -> None:
    if len(post.text) > SHORT:
        keep(_rendering(post, html=markup.render(post.text)))


def html_of_posts(posts: Iterable[Post]) -> dict[UUID, str]:
    """By id, in one query at most. After an import or an upgrade, the first reader renders it."""
    texts = {post: post.text for post in posts}
    long = {post: _rendering(post) for post, text in texts.items() if len(text) > SHORT}
    html = kept_html(long.values()) if long else {}
    for post, text in texts.items():
        if post.id not in html:
            render = partial(markup.render, text)
            html[post.id] = render_once(long[post], render) if post in long else render()
    return html


def _rendering(post: Post, html: str = "") -> Rendering:
    digest = digest_of(_markup(), post.text)
    return Rendering(id=post.id, campaign_id=post.campaign_id, digest=digest, html=html)


@cache
def _markup() -> str:
    return digest_of(Path(markup.__file__).read_bytes())
