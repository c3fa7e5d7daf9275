"""Who is asking, and in which campaign. Each refusal says what to do about it."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404

from accounts.models import User
from bridges.commands.interactions import Interaction
from bridges.models import DiscordChannel, DiscordUser
from campaigns.access.members import get_viewer, why_shut_out
from campaigns.models import Member


class NotLinkedError(PermissionDenied):
    def __init__(self) -> None:
        super().__init__(
            "Rollbook does not know who you are yet. Get a code from your account there, "
            "then give it to /link."
        )


def user_of(interaction: Interaction) -> User:
    link = link_with_number(interaction.user_number)
    if link is None:
        raise NotLinkedError
    if not link.user.is_active:
        raise PermissionDenied("Your Rollbook account is disabled. The site’s owner can enable it.")
    return link.user


def channel_of(interaction: Interaction) -> DiscordChannel | None:
    """A thread follows the channel that it is in, unless it has a tie of its own."""
    numbers = interaction.channel_number, interaction.parent_number
    ties = DiscordChannel.objects.in_bulk(numbers, field_name="number")
    return next((ties[number] for number in numbers if number in ties), None)


def member_of(interaction: Interaction) -> Member:
    """The asker's place in the channel's campaign, as it is now."""
    user, channel = user_of(interaction), channel_of(interaction)
    if channel is None:
        raise PermissionDenied("This channel has no campaign yet. A GM chooses one with /tie.")
    try:
        member = get_viewer(user, channel.campaign_id)
    except Http404:
        stranger = "You are not in this channel’s campaign. Ask its GM for an invitation."
        raise PermissionDenied(why_shut_out(user, channel.campaign_id) or stranger) from None
    member.user = user
    return member


def link_of(user: User) -> DiscordUser | None:
    return DiscordUser.objects.filter(user=user).first()


def link_with_number(number: str) -> DiscordUser | None:
    return DiscordUser.objects.select_related("user").filter(number=number).first()


def tied_channels(viewer: Member) -> QuerySet[DiscordChannel]:
    return DiscordChannel.objects.filter(campaign=viewer.campaign).order_by("tied_at", "id")
