"""Making the site's owner, and what only they may do."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.dispatch import Signal
from django.urls import reverse

from accounts.access import (
    check_is_owner,
    check_owner_code,
    get_managed_account,
    has_owner,
    this_site,
)
from accounts.actions.accounts import account_create, account_lock
from accounts.models import Site, User

# Sent with `user`, inside the transaction, to the apps above that keep something for the owner.
owner_created = Signal()


def owner_link_path() -> str | None:
    """The one-time link that creates the owner, the same at every start until it is used."""
    return None if has_owner() else reverse("owner_create", args=[this_site().owner_code])


def site_lock() -> None:
    """Hold the site's one row until the caller's transaction ends."""
    Site.objects.select_for_update().get(id=this_site().id)


@transaction.atomic
def owner_create(*, code: str, username: str, password: str, time_zone: str = "") -> User:
    # Of two people with the link, the second waits here and then finds that there is an owner.
    site_lock()
    check_owner_code(code)
    user = account_create(username=username, password=password, time_zone=time_zone)
    user.is_owner = True
    user.save(update_fields=["is_owner"])
    owner_created.send(User, user=user)
    return user


@transaction.atomic
def account_set_active(*, owner: User, user_id: UUID, active: bool) -> User:
    """Disabling ends sign-ins and password links for good, and pauses tokens and invitations."""
    user = account_lock(get_managed_account(owner, user_id))
    if user.is_owner:
        raise ValidationError("The owner’s account cannot be disabled.")
    if user.is_active == active:
        return user
    user.is_active = active
    # On enabling too, since an earlier release may have done the disabling.
    user.sign_in_series += 1
    if not active:
        user.link_series += 1
    user.save(update_fields=["is_active", "sign_in_series", "link_series"])
    return user


def sign_up_set_open(*, owner: User, is_open: bool) -> None:
    check_is_owner(owner)
    Site.objects.filter(id=this_site().id).update(open_sign_up=is_open)
