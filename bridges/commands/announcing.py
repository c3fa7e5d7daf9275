"""Answering with what a command made.

The channel is shown only what is for everyone, as a spectator sees it. The rest goes to whoever
asked, as they may see it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.db import transaction

from bridges.commands.interactions import Interaction
from bridges.commands.replies import Reply
from bridges.discord.cards import fit_in_a_message, request_card, roll_card
from bridges.discord.told import told_in_channel
from campaigns.models import Member
from rolls.access.request_view import see_request
from rolls.access.requests import get_request
from rolls.access.rolls import see_all
from rolls.access.visibility import onlooker
from rolls.actions.submissions import KeyReusedError
from rolls.models import Audience, Request, Roll

WHO_SEES: dict[str, str] = {
    Audience.OUTCOME: "The table sees this with the GM’s numbers hidden.",
    Audience.PRIVATE: "This is between its players and the GM.",
    Audience.BLIND: "Only the GM sees the result.",
    Audience.GM: "Only GMs know of this.",
}
KEPT_SECRET = "An open roll would give a secret NPC away. To show them, choose an audience."
ROLLED_ALREADY = "This command has rolled already, so nothing more was rolled."


@contextmanager
def acting() -> Iterator[None]:
    """Around an action and its answer, so that the webhook never finds the roll unmarked."""
    try:
        with transaction.atomic():
            yield
    except KeyReusedError:  # Sent again, and by now its words mean another character, say.
        raise ValidationError(ROLLED_ALREADY) from None


def rolled(
    interaction: Interaction, viewer: Member, rolls: Sequence[Roll], remark: str = ""
) -> Reply:
    """`remark` is for the roller, and goes only with a private answer."""
    if not rolls:  # Sent again, and a GM has hidden them since.
        return Reply(ROLLED_ALREADY)
    is_open = all(roll.audience == Audience.EVERYONE for roll in rolls)
    seen = see_all(rolls, onlooker(viewer.campaign) if is_open else viewer)
    cards = [roll_card(each, interaction.site_url) for each in seen]
    while not fit_in_a_message(cards):
        cards.pop()
    more = f"The log has {len(seen) - len(cards)} more." if len(cards) < len(seen) else ""
    if is_open:
        told_in_channel(interaction.channel_number, rolls[: len(cards)])
        return Reply(more, cards, private=False)
    who_sees = WHO_SEES.get(rolls[0].audience, "")
    return Reply(" ".join(filter(None, [who_sees, remark, more])), cards)


def asked(interaction: Interaction, viewer: Member, request: Request) -> Reply:
    is_open = request.audience == Audience.EVERYONE
    reader = onlooker(viewer.campaign) if is_open else viewer
    seen = see_request(get_request(reader, request.id), reader, with_prompts=False)
    assert seen  # The lookup is the same rule.
    if not seen.is_open:
        return Reply("This command has opened its request already, and that no longer waits.")
    if is_open:
        told_in_channel(interaction.channel_number, [request])
    words = "Nothing is rolled until this is answered, with /waiting or at the table."
    content = f"{words} {WHO_SEES.get(request.audience, '')}".strip()
    return Reply(content, [request_card(seen, interaction.site_url)], private=not is_open)
