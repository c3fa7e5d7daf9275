"""`/waiting`: the requests that wait for someone, each with a button that answers it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import Http404
from django.urls import reverse

from bridges.commands.access import member_of
from bridges.commands.announcing import WHO_SEES, acting, rolled
from bridges.commands.interactions import Interaction
from bridges.commands.registry import Command
from bridges.commands.replies import MOST_BUTTONS, Button, Reply
from bridges.discord.cards import GILT, MOST_IN_A_CARD, Card, escaped
from campaigns.models import Member
from rolls.access.outstanding import outstanding
from rolls.access.request_view import SeenRequest, SeenRequestSide, see_request, with_forecast
from rolls.actions.requests import request_answer
from rolls.table.boards import requests_by_id

NAME = "waiting"
NOT_WAITING = "That request no longer waits for you. /waiting lists those that do."


class Prompt(NamedTuple):
    request: SeenRequest
    side: SeenRequestSide

    @property
    def needs_the_form(self) -> bool:
        """A mere name has no number yet, and a test without a forecast lacks a choice."""
        return not (self.side.character_id and self.side.forecast)


def run(interaction: Interaction) -> Reply:
    viewer, site_url = member_of(interaction), interaction.site_url
    waiting = [each for each in outstanding(viewer) if each.own]
    if not waiting:
        return Reply("Nothing waits for you in this campaign.")
    lines: list[str] = []
    buttons = []
    prompts = _prompts(viewer, [each.request_id for each in waiting[:MOST_BUTTONS]])
    for place, prompt in enumerate(islice(prompts, MOST_BUTTONS), 1):
        line = f"{place}\\. {_line(prompt)}"
        if _card([*lines, line]).size > MOST_IN_A_CARD:
            break
        lines.append(line)
        buttons.append(_button(prompt, place, site_url))
    total = sum(each.own for each in waiting)
    page = f"{site_url}{reverse('open_requests', args=[viewer.campaign_id])}?mine"
    heading = "Waiting for you" if total == len(lines) else f"The newest {len(lines)} of {total:,}"
    content = f"**{heading}.** A button rolls as asked. [Add modifiers on the site](<{page}>)."
    return Reply(content, [_card(lines)], buttons)


def press(interaction: Interaction) -> Reply:
    """A button carries no authority. The action checks whoever presses it, as they now stand."""
    viewer = member_of(interaction)
    try:
        request_id, side_id = map(UUID, interaction.custom_id.split(":")[1:])
    except ValueError:
        raise ValidationError(NOT_WAITING) from None
    try:
        with acting():
            if rolls := request_answer(
                actor=viewer, request_id=request_id, side_id=side_id, key=interaction.key
            ):
                return rolled(interaction, viewer, rolls)
    except Http404:
        raise ValidationError(NOT_WAITING) from None
    return Reply("You have answered. The dice are thrown once every side has.")


def _prompts(viewer: Member, request_ids: list[UUID]) -> Iterator[Prompt]:
    for request in requests_by_id(viewer.campaign, request_ids):
        if seen := see_request(request, viewer, with_prompts=False):
            own = (side for side in seen.sides if side.asks_viewer)
            yield from (Prompt(seen, with_forecast(side, request, viewer)) for side in own)


def _line(prompt: Prompt) -> str:
    request, side = prompt
    who = request.who if request.opposed else side.name
    parts = [f"**{escaped(side.title, 60)}**", escaped(who, 80)]
    if request.target and not request.opposed:
        parts.append(f"at {escaped(request.target, 40)}")
    if side.forecast and side.forecast.difficulty:
        parts.append(escaped(side.forecast.difficulty, 60))
    parts.append(f"asked by {escaped(request.author, 40)}")
    return f"{' · '.join(parts)}. {WHO_SEES.get(request.audience, '')}".strip()


def _button(prompt: Prompt, place: int, site_url: str) -> Button:
    request, side = prompt
    label = f"{place}. {side.name}: {side.title}"
    if prompt.needs_the_form:
        path = reverse("request_answer", args=[request.campaign_id, request.id, side.id])
        return Button(label, url=site_url + path)
    return Button(label, custom_id=f"{NAME}:{request.id}:{side.id}")


def _card(lines: list[str]) -> Card:
    # Its requests may all have been answered since they were counted.
    return Card("\n".join(lines) or "Nothing waits any more.", GILT)


WAITING = Command(NAME, "List the rolls that you are asked for", run, press=press)
