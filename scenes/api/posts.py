from dataclasses import replace
from typing import cast
from uuid import UUID

from django.http import Http404
from django.urls import path

from campaigns.api.base.keys import KEY_HEADER, KEYED
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.views import MemberView
from scenes.access.posts import (
    SeenPost,
    get_post,
    posts_meant_for,
    see_versions,
    visible_posts,
)
from scenes.actions.posts import post_edit, post_hide, post_restore, post_withdraw, post_write
from scenes.api.post_shapes import (
    NewPostSerializer,
    PostEditSerializer,
    PostSerializer,
    PostVersionSerializer,
    with_rolls,
)
from scenes.models import Post
from scenes.posts.cards import read_together


class PostView(MemberView):
    def all_seen(self, posts: list[Post]) -> list[SeenPost]:
        posts = read_together(self.viewer.campaign, posts)
        return [seen for post in posts if (seen := with_rolls(post, self.viewer))]

    def seen(self, post: Post) -> SeenPost:
        for seen in self.all_seen([post]):
            return seen
        raise Http404


class PostList(PostView):
    @operation("posts_list", query=PageQuery, answer=list_of(PostSerializer))
    def get(self) -> Page:
        """List the posts that you may see, the newest first."""
        page = self.page(visible_posts(self.viewer), unfiltered=posts_meant_for(self.viewer))
        return replace(page, results=self.all_seen(cast("list[Post]", page.results)))

    @operation(
        "posts_create", body=NewPostSerializer, headers=KEYED, answer=PostSerializer, status=201
    )
    def post(self) -> SeenPost:
        """Write a post, and roll its dice."""
        key = self.request.headers.get(KEY_HEADER.name)
        return self.seen(post_write(actor=self.viewer, introduce=True, key=key, **self.body))


class PostDetail(PostView):
    @operation("posts_read", answer=PostSerializer)
    def get(self, post_id: UUID) -> SeenPost:
        """Read a post."""
        return self.seen(get_post(self.viewer, post_id))

    @operation("posts_update", body=PostEditSerializer, answer=PostSerializer)
    def patch(self, post_id: UUID) -> SeenPost:
        """Edit a post of your own.

        GMs keep the earlier text. Nothing is rolled, and a whisper never becomes an open post.
        """
        return self.seen(post_edit(actor=self.viewer, post_id=post_id, introduce=True, **self.body))

    @operation("posts_withdraw")
    def delete(self, post_id: UUID) -> None:
        """Withdraw a post of your own. GMs still read it, and its rolls stand."""
        post_withdraw(actor=self.viewer, post_id=post_id)


class PostRestore(PostView):
    @operation("posts_restore", answer=PostSerializer)
    def post(self, post_id: UUID) -> SeenPost:
        """Bring back a post that you withdrew."""
        return self.seen(post_restore(actor=self.viewer, post_id=post_id))


class PostHidden(PostView):
    @operation("posts_hide", answer=PostSerializer)
    def put(self, post_id: UUID) -> SeenPost:
        """Hide a post from all but the GMs (GM)."""
        return self.seen(post_hide(actor=self.viewer, post_id=post_id))

    @operation("posts_show", answer=PostSerializer)
    def delete(self, post_id: UUID) -> SeenPost:
        """Show a hidden post again (GM)."""
        return self.seen(post_hide(actor=self.viewer, post_id=post_id, hidden=False))


class PostVersions(PostView):
    @operation("posts_versions", answer=list_of(PostVersionSerializer))
    def get(self, post_id: UUID) -> Page:
        """List what a post said before its edits, the latest first (GM)."""
        return Page.of_all(see_versions(get_post(self.viewer, post_id), self.viewer))


urlpatterns = [
    path("", PostList.as_view(), name="posts"),
    path("<uuid:post_id>/", PostDetail.as_view(), name="post"),
    path("<uuid:post_id>/restore/", PostRestore.as_view(), name="post_restore"),
    path("<uuid:post_id>/hidden/", PostHidden.as_view(), name="post_hidden"),
    path("<uuid:post_id>/versions/", PostVersions.as_view(), name="post_versions"),
]
