import logging
from functools import partial
from uuid import UUID

from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.mail import send_mail
from django.db import transaction
from django.template.loader import render_to_string

from accounts.access import get_link_holder
from accounts.actions.accounts import account_lock
from accounts.links import password_link_path
from accounts.models import User
from accounts.turns import standing_by
from accounts.validation import errors_under, time_zones

logger = logging.getLogger(__name__)


@transaction.atomic
def password_change(*, user: User, current_password: str, password: str) -> User:
    user = account_lock(user)
    if not user.check_password(current_password):
        raise ValidationError({"current_password": "That is not your current password."})
    return _store(user, password)


@transaction.atomic
def password_set(*, user_id: UUID, token: str, password: str, time_zone: str = "") -> User:
    # The link is checked again under the lock, so that it works only once.
    account_lock(get_link_holder(user_id, token))
    user = get_link_holder(user_id, token)
    if not user.last_login and time_zone in time_zones():
        user.time_zone = time_zone
        user.save(update_fields=["time_zone"])
    return _store(user, password)


@transaction.atomic
def password_link_create(*, user: User) -> str:
    """The path of a link that sets the password. The account's earlier links stop working."""
    user = account_lock(user)
    user.link_series += 1
    user.save(update_fields=["link_series"])
    return password_link_path(user)


def password_link_send(*, email: str) -> None:
    """Tells the caller nothing, not even of a failure: that would show who has an account."""
    for user in User.objects.filter(email__any_case=email, is_active=True).exclude(email=""):
        link = settings.ROLLBOOK_URL + password_link_create(user=user)
        body = render_to_string("accounts/password_email.txt", {"account": user, "link": link})
        # The link works only from then on, and a slow mail server must not hold the account's lock.
        transaction.on_commit(partial(_mail_link, user.email, body))


def _mail_link(address: str, body: str) -> None:
    try:
        with standing_by():
            send_mail("Choose a new Rollbook password", body, None, [address])
    except (OSError, ValueError) as error:  # The second is a sender or a login that SMTP refuses.
        logger.error("A password link could not be sent through EMAIL_URL: %s", error)


def _store(user: User, password: str) -> User:
    """This also ends the account's other sign-ins, whose sessions hold a hash of the old one."""
    with errors_under("password"):
        validate_password(password, user)
    user.set_password(password)
    user.save(update_fields=["password"])
    return user
