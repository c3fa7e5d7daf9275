from uuid import UUID

from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.db.models.functions import Collate
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.crypto import constant_time_compare

from accounts.links import password_tokens
from accounts.models import Site, User
from accounts.sorting import ALPHABETICAL


def this_site() -> Site:
    return Site.objects.get_or_create(id=1)[0]


def has_owner() -> bool:
    return User.objects.filter(is_owner=True).exists()


def is_signed_in(session_key: str | None) -> bool:
    """Django's own check, which also notices a changed password or a disabled account."""
    request = HttpRequest()
    request.session = SessionStore(session_key)
    return get_user(request).is_authenticated


def check_owner_code(code: str) -> None:
    if has_owner() or not constant_time_compare(code, this_site().owner_code):
        raise Http404


def check_is_owner(user: User) -> None:
    if not user.is_owner:
        raise PermissionDenied("Only the site’s owner can do that.")


def managed_accounts(owner: User) -> QuerySet[User]:
    check_is_owner(owner)
    return User.objects.filter(deleted_at=None).order_by(Collate("username", ALPHABETICAL))


def get_managed_account(owner: User, user_id: UUID) -> User:
    return get_object_or_404(managed_accounts(owner), id=user_id)


def get_link_holder(user_id: UUID, token: str) -> User:
    """Whose set-password link this is. A newer link, a new password or a sign-in ends it."""
    user = get_object_or_404(User, id=user_id, is_active=True)
    if not password_tokens.check_token(user, token):
        raise Http404
    return user
