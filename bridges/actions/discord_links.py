"""Linking a Discord user to an account, and tying a channel to a campaign."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts.actions.accounts import account_lock
from accounts.models import User, new_code
from bridges.commands.access import tied_channels
from bridges.commands.interactions import NUMBER
from bridges.models import DiscordChannel, DiscordCode, DiscordUser
from campaigns.access.tokens import digest_of
from campaigns.actions.locking import GMS, locked
from campaigns.models import Member

CODE_MINUTES = 10
MOST_CHANNELS = 25


@transaction.atomic
def discord_code_create(*, user: User) -> str:
    """A code for `/link`, which is not stored. The account's earlier one stops working."""
    user, code = account_lock(user), new_code()
    fields = {
        "digest": digest_of(code),
        "auth_hash": user.get_session_auth_hash(),
        "expires_at": timezone.now() + timedelta(minutes=CODE_MINUTES),
    }
    DiscordCode.objects.update_or_create(user=user, defaults=fields)
    return code


@transaction.atomic
def discord_link(*, code: str, number: str, name: str) -> DiscordUser:
    """Spend a code. The caller has Discord's word that the user with this number gave it."""
    user = _spend(code)
    DiscordUser.objects.filter(user=user).delete()
    link, is_new = DiscordUser.objects.get_or_create(
        number=number, defaults={"user": user, "name": name}
    )
    if not is_new:
        raise ValidationError("You are linked to another account. Use /unlink first.")
    return link


@transaction.atomic
def discord_unlink(*, user: User) -> None:
    # The code goes first, which waits for a `/link` that is spending it.
    DiscordCode.objects.filter(user=user).delete()
    DiscordUser.objects.filter(user=user).delete()


def channel_tie(*, actor: Member, number: str, name: str = "") -> DiscordChannel:
    """The caller has Discord's word that the GM is in this channel."""
    with locked(actor, GMS) as actor:
        if tied_channels(actor).exclude(number=number).count() >= MOST_CHANNELS:
            raise ValidationError(
                f"A campaign has at most {MOST_CHANNELS} channels. Untie one first."
            )
        DiscordChannel.objects.filter(number=number, campaign__deleted_at__isnull=False).delete()
        channel, _ = DiscordChannel.objects.get_or_create(
            number=number, defaults={"campaign": actor.campaign}
        )
        if channel.campaign_id != actor.campaign_id:
            raise ValidationError(
                "This channel is tied to another campaign. "
                "A GM of that one, or whoever manages the channel, must /untie it first."
            )
        channel.name = name
        channel.save(update_fields=["name"])
        return channel


def channel_untie(*, actor: Member, number: str) -> bool:
    """Whether it was tied."""
    with locked(actor, GMS, even_if_archived=True) as actor:
        if not NUMBER.fullmatch(number):
            return False
        deleted, _ = tied_channels(actor).filter(number=number).delete()
        return bool(deleted)


def channel_release(*, number: str) -> None:
    """Untie for whoever manages the channel in Discord, so that no stranger's campaign keeps it."""
    DiscordChannel.objects.filter(number=number).delete()


def _spend(code: str) -> User:
    fresh = DiscordCode.objects.filter(
        digest=digest_of(code.strip()), expires_at__gt=timezone.now(), user__is_active=True
    )
    if found := fresh.select_related("user").first():
        user = account_lock(found.user)
        # Of two who give the same code at once, only one deletes it.
        deleted, _ = fresh.filter(auth_hash=user.get_session_auth_hash()).delete()
        if deleted:
            return user
    raise ValidationError(
        f"That code is wrong, used, or over {CODE_MINUTES} minutes old. "
        "Get a new one from your Rollbook account."
    )
