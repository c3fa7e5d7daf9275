"""`/link` and `/unlink`, which say whose account a Discord user acts for."""

from django.urls import reverse

from bridges.actions.discord_links import discord_link, discord_unlink
from bridges.commands.access import link_with_number
from bridges.commands.interactions import Interaction
from bridges.commands.registry import Command, Option
from bridges.commands.replies import Button, Reply
from bridges.discord.cards import escaped


def link(interaction: Interaction) -> Reply:
    # This also answers a repeat, whose code is spent.
    if linked := link_with_number(interaction.user_number):
        return Reply(
            f"You are linked to the Rollbook account **{escaped(linked.user.username, 100)}**. "
            "To change that, use /unlink first."
        )
    if not (code := interaction.options.get("code")):
        return Reply(
            "Get a code from your Rollbook account, then give it to /link.",
            buttons=[link_button(interaction)],
        )
    made = discord_link(code=str(code), number=interaction.user_number, name=interaction.user_name)
    return Reply(
        f"You are now linked to the Rollbook account **{escaped(made.user.username, 100)}**. "
        "Try /roll in your campaign’s channel."
    )


def unlink(interaction: Interaction) -> Reply:
    if not (linked := link_with_number(interaction.user_number)):
        return Reply("You are not linked to a Rollbook account.")
    discord_unlink(user=linked.user)
    return Reply("You are no longer linked to a Rollbook account.")


def link_button(interaction: Interaction) -> Button:
    return Button("Get a code", url=interaction.site_url + reverse("discord_link"))


LINK = Command(
    "link",
    "Link your Rollbook account, so that you can roll from here",
    link,
    [Option("code", "The one-time code from your account in Rollbook")],
)
UNLINK = Command("unlink", "Unlink your Rollbook account", unlink)
