"""The changes to an account that reach into its campaigns."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts.actions.accounts import account_lock
from accounts.models import User
from accounts.registries import Registry
from accounts.validation import tidy_name, time_zones
from accounts.ways_in import WAYS_IN
from campaigns.access.members import memberships
from campaigns.access.places import name_is_taken
from campaigns.actions.members import member_leave, member_retire
from campaigns.models import CalendarFeed, Campaign, MailPause, Member

FORMER_MEMBER = "Former member"
# Each takes a person's name off whatever else holds it, while their characters are still theirs.
BEFORE_DELETING_ACCOUNT = Registry[Callable[[User], None]]()


@transaction.atomic
def account_update(
    *,
    user: User,
    display_name: str | None = None,
    time_zone: str | None = None,
    email: str | None = None,
) -> User:
    user = account_lock(user)
    old_name = str(user)
    if display_name is not None:
        user.display_name = tidy_name(display_name, "display_name")
    if time_zone is not None:
        if time_zone not in time_zones():
            raise ValidationError({"time_zone": "Choose a time zone such as Europe/London."})
        user.time_zone = time_zone
    if email is not None:
        if email != user.email:  # The new address need not wait for the old one's failures.
            MailPause.objects.filter(user=user, failures__gt=0).delete()
        user.email = email
    user.clean_fields(exclude=["password"])
    user.save(update_fields=["display_name", "time_zone", "email"])
    if str(user) != old_name:
        _rename_members(user)
    return user


@transaction.atomic
def account_revoke_keys(*, user: User) -> None:
    """Revoke what works without the password: API tokens, the calendar's address, `WAYS_IN`."""
    account_lock(user)  # Or a token could make another meanwhile.
    user.tokens.all().delete()
    CalendarFeed.objects.filter(user=user).delete()
    for way_in in WAYS_IN.values():
        way_in.revoke(user)


@transaction.atomic
def account_delete(*, user: User, password: str) -> None:
    """Leave every campaign and take the person's name off the record. Characters keep theirs."""
    user = account_lock(user)
    if not user.check_password(password):
        raise ValidationError({"password": "That is not your password."})
    if user.is_owner:
        raise ValidationError("The owner’s account cannot be deleted: the site needs one.")
    _lock_campaigns(user)
    for forget in BEFORE_DELETING_ACCOUNT.values():
        forget(user)
    for member in memberships(user):
        member_leave(actor=member)
    user.deleted_at = timezone.now()
    # What remains is in deleted campaigns, which another GM may yet restore.
    for member in user.members.filter(left_at=None).select_related("campaign"):
        member_retire(member)
    user.members.update(name=FORMER_MEMBER)
    Member.objects.filter(merged_into__user=user).update(name=FORMER_MEMBER)
    account_revoke_keys(user=user)
    user.username, user.display_name = f"deleted-{user.id}", FORMER_MEMBER
    user.email, user.time_zone, user.is_active = "", "UTC", False
    user.set_unusable_password()
    user.save()


def _rename_members(user: User) -> None:
    _lock_campaigns(user)
    for member in memberships(user):
        if name_is_taken(member.campaign, str(user), user):
            problem = f"Someone in {member.campaign} already goes by “{user}”. Choose another name."
            raise ValidationError({"display_name": problem})
    user.members.update(name=str(user))


def _lock_campaigns(user: User) -> None:
    """In one order, so that two people who share campaigns cannot deadlock."""
    campaigns = Campaign.objects.filter(id__in=user.members.values("campaign")).order_by("id")
    list(campaigns.select_for_update(no_key=True).values_list("id"))
