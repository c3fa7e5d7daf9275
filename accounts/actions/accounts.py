from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import IntegrityError, transaction
from django.shortcuts import get_object_or_404

from accounts.access import this_site
from accounts.models import User
from accounts.validation import errors_under, tidy_name, time_zones


def account_create(*, username: str, password: str | None, time_zone: str = "") -> User:
    """The caller has checked that this person may have an account.

    Without a password, nobody signs in until a link sets one. The zone is a browser's guess,
    so an unknown one gives UTC and no error.
    """
    user = User(username=tidy_name(User.normalize_username(username), "username"))
    if time_zone in time_zones():
        user.time_zone = time_zone
    user.clean_fields(exclude=["password"])
    if password is not None:
        with errors_under("password"):
            validate_password(password, user)
    user.set_password(password)
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise ValidationError({"username": "Someone here already has that name."}) from None
    return user


def account_sign_up(*, username: str, password: str, time_zone: str = "") -> User:
    if not this_site().open_sign_up:
        raise PermissionDenied("This site is by invitation only.")
    return account_create(username=username, password=password, time_zone=time_zone)


def account_lock(user: User) -> User:
    """The account as it is now, until the caller's transaction ends. Take it before a campaign's.

    It keeps a new membership from missing a change of name, or outliving a deletion.
    """
    return get_object_or_404(
        User.objects.select_for_update(no_key=True), id=user.id, deleted_at=None
    )
