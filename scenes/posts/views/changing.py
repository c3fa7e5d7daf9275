"""What a post's menu offers."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, HttpResponseBase
from django.template.response import TemplateResponse
from django.utils.safestring import SafeString
from django.utils.text import normalize_newlines
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.form_handling import errors_shown_on, posted
from accounts.once.pages import repeatable
from accounts.policies import PageRequest
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from campaigns.views.editing import saves_in_turn
from rolls.live.dialogs import dialog, dialog_done
from rolls.live.patches import attempt, outcome_of
from scenes.access.posts import get_post, see_posts, see_versions
from scenes.actions import posts as actions
from scenes.models import Post
from scenes.models.posts import POST_LENGTH
from scenes.posts.cards import post_card
from scenes.posts.forms import PostEditForm
from scenes.posts.rendering import prepare


@members_only
@require_http_methods(["GET", "POST"])
def post_edit(request: PageRequest, viewer: Member, post_id: UUID) -> HttpResponseBase:
    typed = normalize_newlines(request.POST.get("text", "")).strip()
    if 0 < len(typed) <= POST_LENGTH:
        prepare(typed)
    return _edit_in_turn(request, viewer, post_id=post_id)


@members_only
@repeatable
@require_POST
def post_withdraw(request: PageRequest, viewer: Member, post_id: UUID) -> HttpResponse:
    return _press(request, viewer, post_id, actions.post_withdraw)


@members_only
@repeatable
@require_POST
def post_restore(request: PageRequest, viewer: Member, post_id: UUID) -> HttpResponse:
    return _press(request, viewer, post_id, actions.post_restore)


@gms_only
@repeatable
@require_POST
def post_hide(request: PageRequest, viewer: Member, post_id: UUID, hidden: bool) -> HttpResponse:
    return _press(request, viewer, post_id, partial(actions.post_hide, hidden=hidden))


@gms_only
@require_safe
def post_versions(request: PageRequest, viewer: Member, post_id: UUID) -> HttpResponse:
    post = get_post(viewer, post_id)
    (seen,) = see_posts([post], viewer)
    context = {"post": seen, "versions": see_versions(post, viewer)}
    return TemplateResponse(request, "scenes/posts/versions.html", context)


@saves_in_turn
def _edit_in_turn(request: PageRequest, viewer: Member, post_id: UUID) -> HttpResponse:
    post = get_post(viewer, post_id)
    (seen,) = see_posts([post], viewer)
    if seen.imported:
        raise PermissionDenied("An imported post cannot be edited.")
    if not seen.is_own:
        raise PermissionDenied("Only its author can edit a post.")
    data = posted(request)
    if not seen.can_edit:
        if data is None:
            failure = "That post cannot be edited now."
            return outcome_of(request, viewer, failure, drawn=_card(viewer, post))
        data = data.copy()
        data.pop("shown", None)  # A stub's empty text is no clash. The action gives the reason.
    form = PostEditForm(data, {"text": seen.text}, auto_id="edited-%s")
    if form.is_valid():
        with errors_shown_on(form):
            if form.changes:
                post = actions.post_edit(actor=viewer, post_id=post_id, **form.changes)
            return dialog_done(request, viewer, drawn=_card(viewer, post))
    return dialog(request, "Edit your post", "scenes/posts/edit.html", form=form)


def _press(
    request: PageRequest, viewer: Member, post_id: UUID, action: Callable[..., Post]
) -> HttpResponse:
    failure = attempt(partial(action, actor=viewer, post_id=post_id))
    return outcome_of(request, viewer, failure, drawn=_card(viewer, get_post(viewer, post_id)))


def _card(viewer: Member, post: Post) -> Callable[[], list[SafeString]]:
    """The template calls it, by when the campaign's lock is free again."""
    return lambda: [post_card(viewer, post)]
