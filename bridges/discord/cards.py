"""What a post says. Each card becomes one of Discord's embeds."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from django.urls import reverse

from campaigns.models import Campaign, GameSession
from campaigns.systems.values import Tone, number
from rolls.access.request_view import SeenRequest
from rolls.access.roll_view import SeenRoll, SeenSide

GILT, GREY = 0xE6B45C, 0x8A8F9C
COLOURS: dict[Tone, int] = {
    "great": 0x9A73F0,
    "good": 0x3BA55D,
    "mixed": 0xE0A526,
    "bad": 0xE2733A,
    "awful": 0xDA3750,
}
PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


@dataclass(frozen=True)
class Card:
    text: str
    colour: int

    @property
    def size(self) -> int:
        """In UTF-16 units, which is the most that Discord could take a character for."""
        return len(self.text.encode("utf-16-le")) // 2


def escaped(text: str, longest: int) -> str:
    """Someone's words on one line, with no formatting, link or mention left in them.

    The result is at most twice `longest`. The lengths in a card add up to under 1,800, which
    leaves room for its link in an embed's 4,096.
    """
    text = " ".join(text.split())
    return PUNCTUATION.sub(r"\\\g<0>", text if len(text) <= longest else f"{text[: longest - 1]}…")


def roll_card(roll: SeenRoll, site_url: str, change: str = "") -> Card:
    heading = f"**{escaped(roll.who, 210)}** · {escaped(roll.title, 200)}"
    against = ", ".join(filter(None, [roll.against, roll.difficulty]))
    lines = [f"{heading} ({change})" if change else heading]
    if roll.voided:
        return _card([*lines, "This roll no longer counts."], GREY, "the roll", site_url + roll.url)
    lines += [_working(roll, side) for side in roll.sides if side.working]
    if against:
        lines.append(f"Against {escaped(against, 150)}")
    if roll.outcome:
        ruled = " by the GM’s ruling" if roll.ruled else ""
        amount = "" if roll.amount is None else f"{roll.amount_label} {number(roll.amount)}"
        result = [f"**{roll.outcome.label}**{ruled}", escaped(amount, 110), escaped(roll.text, 400)]
        lines.append(" · ".join(filter(None, result)))
    colour = COLOURS[roll.outcome.tone] if roll.outcome else GREY
    return _card(lines, colour, "the roll", site_url + roll.url)


def request_card(request: SeenRequest, site_url: str) -> Card:
    awaited = ", ".join(side.name for side in request.outstanding)
    contest = f" ({escaped(request.who, 300)})" if request.opposed else ""
    lines = [
        f"**Waiting for {escaped(awaited, 900)}**",
        f"{escaped(request.author, 100)} asks for a roll: {escaped(request.title, 200)}{contest}",
    ]
    return _card(lines, GILT, "the table", site_url + reverse("table", args=[request.campaign_id]))


def reminder_card(session: GameSession, starts: int, site_url: str) -> Card:
    # Discord shows these marks as a time in each reader's own zone.
    lines = [
        f"**{escaped(session.title or 'The next session', 100)}**",
        f"Starts <t:{starts}:R>, on <t:{starts}:F>.",
    ]
    return _card(lines, GILT, "the session", site_url + session.get_absolute_url())


def greeting_card(campaign: Campaign, site_url: str) -> Card:
    lines = [f"**{escaped(campaign.name, 100)}** posts to this channel from Rollbook."]
    return _card(lines, GILT, "the campaign", site_url + campaign.get_absolute_url())


def _working(roll: SeenRoll, side: SeenSide) -> str:
    # A long sum loses its middle, as its end says what was rolled.
    working = side.working
    if len(working) > 250:
        working = f"{working[:170]} … {working[-70:]}"
    line = escaped(working, 250) + (" (real dice)" if side.typed else "")
    return f"{escaped(side.name, 50)}: {line}" if roll.opposed else line


def _card(lines: Iterable[str], colour: int, page: str, url: str) -> Card:
    # Discord ignores escapes in the text of a link, so nobody's own words go there.
    return Card("\n".join([*lines, f"[Open {page}]({url})"]), colour)
