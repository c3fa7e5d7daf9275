"""A post as one reader sees it in the log."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.template.loader import render_to_string
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from campaigns.models import Campaign, Member
from campaigns.slots import filled
from rolls.access.roll_view import SeenRoll
from scenes.access.posts import SeenPost, see_post, with_people
from scenes.models import Post
from scenes.posts import markup
from scenes.posts.chips import Chip, Thrown, chips_for, thrown_by
from scenes.posts.dice import dice_in, require_roller
from scenes.posts.imported.cards import imported_html
from scenes.posts.markup import Slot
from scenes.posts.rendering import html_of_posts

DIE = mark_safe('<svg class="icon" aria-hidden="true"><use href="#icon-die" /></svg>')


@dataclass(frozen=True)
class Card:
    """Readers whose cards are equal get the same HTML."""

    post: SeenPost
    html: str = ""  # With the slots of its dice empty.
    chips: Sequence[Chip] = ()
    edited_out: Sequence[Chip] = ()
    linked: bool = True  # Not on a shared screen, where a link would open its GM's view.


class PostsRead:
    """Some posts of a campaign. What they need is loaded for all, when the first needs it."""

    def __init__(self, campaign: Campaign, posts: Iterable[Post]) -> None:
        self.campaign, self.posts = campaign, list(posts)
        self._written = [post for post in self.posts if post.author_id]
        self._slots: dict[UUID, list[Slot]] = {}
        self._filled: dict[UUID, dict[UUID, SafeString]] = {}

    def seen(self, post: Post, viewer: Member) -> SeenPost | None:
        return see_post(self._with_people[post.id], viewer)

    def rolls(self, post: Post, viewer: Member) -> list[SeenRoll]:
        """Those that the viewer sees, in the order in which they were thrown."""
        return [seen for each in self.thrown.get(post.id, ()) if (seen := each.seen_by(viewer))]

    def card(self, post: Post, viewer: Member) -> Card | None:
        seen, linked = self.seen(post, viewer), viewer.user_id is not None
        if not (seen and seen.text) or seen.imported:
            return Card(seen, linked=linked) if seen else None
        if post.id not in self._slots:
            self._slots[post.id] = markup.slots_in(self._html[post.id])
        chips, edited_out = chips_for(viewer, self._slots[post.id], self.thrown.get(post.id, ()))
        return Card(seen, self._html_for(viewer)[post.id], chips, edited_out, linked)

    def _html_for(self, viewer: Member) -> dict[UUID, SafeString]:
        if viewer.id not in self._filled:
            self._filled[viewer.id] = filled(viewer, self._html)
        return self._filled[viewer.id]

    @cached_property
    def thrown(self) -> dict[UUID, list[Thrown]]:
        return thrown_by(self.campaign, self._written)

    @cached_property
    def _with_people(self) -> dict[UUID, Post]:
        return {post.id: post for post in with_people(self.campaign, self.posts)}

    @cached_property
    def _html(self) -> dict[UUID, str]:
        return html_of_posts(self._written)


def read_together(campaign: Campaign, posts: Iterable[Post]) -> list[Post]:
    """For posts that are then drawn one by one."""
    read = PostsRead(campaign, posts)
    for post in read.posts:
        post.read_with = read
    return read.posts


def read_of(post: Post) -> PostsRead:
    """With the others that it was read with, or else alone."""
    return post.read_with or PostsRead(post.campaign, [post])


def post_card(viewer: Member, post: Post) -> SafeString:
    """A piece for a patch, which takes the post off the page if the viewer no longer sees it."""
    card = read_of(post).card(post, viewer)
    return as_html(card) if card else gone(post.id)


def gone(post_id: UUID | None) -> SafeString:
    return render_to_string("rolls/patch.html", {"gone": [f"post-{post_id}"]})


def as_html(card: Card) -> SafeString:
    post = card.post
    if post.imported:
        return imported_html(post, linked=card.linked)
    body: str = _filled(_with_mentions_marked(card.html, post.mentions), card.chips)
    # An emote's words go on from the name, unless they begin with a list or the like.
    runs_on = post.is_emote and body.startswith("<p>")
    if runs_on:
        body = format_html('<p><b class="who">{}</b> ', post.speaker) + body.removeprefix("<p>")
    context = {
        "post": post,
        "body": mark_safe(body),
        "runs_on": runs_on,
        "listeners": listeners_of(post),
        "edited_out": format_html_join(" ", "{}", ([_chip(each)] for each in card.edited_out)),
        "linked": card.linked,
    }
    return render_to_string("scenes/posts/post.html", context)


def listeners_of(post: SeenPost) -> str:
    names = ", ".join(each.name for each in post.to)
    return f"{names} and the GMs" if names else "the GMs"


def preview_html(viewer: Member, text: str) -> SafeString:
    """Mistaken dice are refused as sending would refuse them. Nothing is drawn."""
    chips = [Chip(slot.source, "rolls when sent") for slot in dice_in(text)]
    if chips:
        require_roller(viewer)
    html = filled(viewer, {None: markup.render(text)})[None]
    return format_html('<div class="post-text">{}</div>', _filled(html, chips))


def _filled(html: str, chips: Iterable[Chip]) -> SafeString:
    return mark_safe(markup.with_slots_filled(html, map(_chip, chips)))


def _chip(chip: Chip) -> SafeString:
    """Not a template, since a page can hold a thousand."""
    parts = [
        ("<span>{}</span>", chip.source),
        (" <s>{}</s>" if chip.is_void else " <b>{}</b>", chip.total),
        (" <s>{}</s>" if chip.is_void else " <b>{}</b>", chip.outcome),
        (" <i>{}</i>", chip.note),
    ]
    words = mark_safe("".join(format_html(shape, text) for shape, text in parts if text))
    is_plain = chip.is_blank or chip.is_void
    look = " blank" if is_plain else f" tone-{chip.tone}" if chip.tone else ""
    if chip.url:
        return format_html('<a class="roll-chip{}" href="{}">{}{}</a>', look, chip.url, DIE, words)
    return format_html('<span class="roll-chip{}">{}{}</span>', look, DIE, words)


def _with_mentions_marked(html: str, mentions: Sequence[str]) -> str:
    if not mentions:
        return html
    names = "|".join(map(re.escape, sorted(mentions, key=len, reverse=True)))
    mention = re.compile(rf"(?<![\w/])({names})(?!-?\w)")

    def marked(prose: str) -> str:
        return "".join(
            format_html('<span class="mention">{}</span>', piece) if place % 2 else escape(piece)
            for place, piece in enumerate(mention.split(prose))
        )

    return markup.with_prose_changed(html, marked)
