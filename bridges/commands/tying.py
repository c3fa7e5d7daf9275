"""`/tie` and `/untie`, which say which campaign a channel's commands are for."""

from collections.abc import Iterable

from django.core.exceptions import PermissionDenied, ValidationError

from bridges.actions.discord_links import channel_release, channel_tie, channel_untie
from bridges.commands.access import channel_of, member_of, user_of
from bridges.commands.interactions import Interaction
from bridges.commands.options import as_suggestions, typed_in
from bridges.commands.registry import Command, Option
from bridges.commands.replies import Reply, Suggestion
from bridges.commands.typed.menus import Item, Menu
from bridges.discord.cards import escaped
from campaigns.access.members import memberships
from campaigns.models import Member, Role


def tie(interaction: Interaction) -> Reply:
    gm = _chosen(_campaigns_run(interaction), typed_in(interaction).get("campaign", ""))
    channel_tie(actor=gm, number=interaction.channel_number, name=interaction.channel_name)
    return Reply(
        f"This channel now rolls for **{escaped(gm.campaign.name, 100)}**. "
        "Use /link once, then /roll, /test, /waiting or /odds.",
        private=False,
    )


def suggest_campaigns(interaction: Interaction) -> Iterable[Suggestion]:
    typed = typed_in(interaction).get("campaign", "")
    return as_suggestions(_campaigns_run(interaction).suggest(typed))


def untie(interaction: Interaction) -> Reply:
    channel = channel_of(interaction)
    if channel is None:
        return Reply("This channel is not tied to a campaign.")
    if channel.number != interaction.channel_number:
        return Reply("This thread follows the channel that it is in. Use /untie there.")
    if interaction.manages_channel:
        channel_release(number=channel.number)
    else:
        channel_untie(actor=member_of(interaction), number=channel.number)
    return Reply("This channel is no longer tied to a campaign.", private=False)


def _campaigns_run(interaction: Interaction) -> Menu[Member]:
    """Each with the asker's place in it."""
    places = memberships(user_of(interaction)).filter(role=Role.GM, campaign__archived_at=None)
    in_order = places.order_by("campaign__name", "campaign")
    items = (Item(gm, gm.campaign.name, str(gm.campaign_id)) for gm in in_order)
    return Menu("campaign of yours", items)


def _chosen(campaigns: Menu[Member], typed: str) -> Member:
    if not campaigns.items:
        raise PermissionDenied("Only a GM can tie a channel, to a campaign that is not archived.")
    if typed:
        return campaigns.find(typed)
    if len(campaigns.items) > 1:
        raise ValidationError("Which campaign? Use /tie again, and choose one from the list.")
    return campaigns.items[0].thing


TIE = Command(
    "tie",
    "Tie this channel to a campaign that you run",
    tie,
    [Option("campaign", "Which one, if you run several", suggested=True)],
    suggest=suggest_campaigns,
)
UNTIE = Command("untie", "Untie this channel from its campaign", untie)
