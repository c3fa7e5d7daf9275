"""`/tie` and `/untie`, which say which campaign a channel's commands are for."""

from django.core.exceptions import PermissionDenied, ValidationError

from bridges.actions.discord_links import channel_release, channel_tie, channel_untie
from bridges.commands.access import channel_of, member_of, user_of
from bridges.commands.interactions import Interaction
from bridges.commands.registry import Command, Option
from bridges.commands.replies import Reply, Suggestion
from bridges.discord.cards import escaped
from campaigns.access.members import memberships
from campaigns.models import Member, Role


def tie(interaction: Interaction) -> Reply:
    gm = _chosen(_places_as_gm(interaction), _typed(interaction))
    channel_tie(actor=gm, number=interaction.channel_number, name=interaction.channel_name)
    return Reply(
        f"This channel now rolls for **{escaped(gm.campaign.name, 100)}**. "
        "Use /link once, then /roll, /test, /waiting or /odds.",
        private=False,
    )


def suggest_campaigns(interaction: Interaction) -> list[Suggestion]:
    campaigns = (gm.campaign for gm in _places_as_gm(interaction))
    typed = _typed(interaction)
    return [
        Suggestion(each.name, str(each.id)) for each in campaigns if typed in each.name.casefold()
    ]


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


def _places_as_gm(interaction: Interaction) -> list[Member]:
    places = memberships(user_of(interaction)).filter(role=Role.GM, campaign__archived_at=None)
    return list(places.order_by("campaign__name", "campaign"))


def _typed(interaction: Interaction) -> str:
    return " ".join(str(interaction.options.get("campaign", "")).casefold().split())


def _chosen(places: list[Member], typed: str) -> Member:
    """A suggestion sends the id, and a GM who types sends the name. With one, neither is needed."""
    if not places:
        raise PermissionDenied("Only a GM can tie a channel, to a campaign that is not archived.")
    found = [gm for gm in places if typed in ("", str(gm.campaign_id), gm.campaign.name.casefold())]
    if not found:
        raise ValidationError("You run no campaign of that name. Choose one from the list.")
    if len(found) > 1:
        raise ValidationError("Which campaign? Use /tie again, and choose one from the list.")
    return found[0]


TIE = Command(
    "tie",
    "Tie this channel to a campaign that you run",
    tie,
    [Option("campaign", "Which one, if you run several", suggested=True)],
    suggest=suggest_campaigns,
)
UNTIE = Command("untie", "Untie this channel from its campaign", untie)
