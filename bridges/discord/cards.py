"""What a post says. Each card becomes one of Discord's embeds."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.urls import reverse

from campaigns.markdown import with_slots_as_words
from campaigns.models import Campaign, GameSession
from campaigns.systems.values import Die, Tone, number
from rolls.access.request_view import SeenRequest
from rolls.access.roll_view import SeenRoll
from rolls.access.side_view import SeenSide
from rolls.cards import dice
from scenes.access.posts import SeenPost
from scenes.models import Line, Voice
from scenes.posts import markup

GILT, GREY = 0xE6B45C, 0x8A8F9C
COLOURS: dict[Tone, int] = {
    "great": 0x9A73F0,
    "good": 0x3BA55D,
    "mixed": 0xE0A526,
    "bad": 0xE2733A,
    "awful": 0xDA3750,
}
# Discord's limits: for one card, and for those of one message.
MOST_IN_A_CARD = 4096
MOST_CARDS, MOST_IN_ALL = 10, 6000
LONGEST_WORKING, LONGEST_POST = 250, 1500
PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


@dataclass(frozen=True)
class Card:
    text: str
    colour: int

    @property
    def size(self) -> int:
        return size_of(self.text)

    @property
    def embed(self) -> dict[str, object]:
        return {"description": self.text, "color": self.colour}


def fit_in_a_message(cards: Sequence[Card]) -> bool:
    return len(cards) <= MOST_CARDS and sum(card.size for card in cards) <= MOST_IN_ALL


def escaped(text: str, longest: int) -> str:
    """Someone's words on one line, with no formatting, link or mention left in them.

    The result is at most twice `longest`. The lengths in a card add up to under 1,800, which
    leaves room for its link in an embed's 4,096.
    """
    return _plain(" ".join(text.split()), longest)


def _plain(text: str, longest: int) -> str:
    return PUNCTUATION.sub(r"\\\g<0>", text if len(text) <= longest else f"{text[: longest - 1]}…")


def roll_card(roll: SeenRoll, site_url: str, change: str = "") -> Card:
    heading = f"**{escaped(roll.who, 210)}** · {escaped(roll.title, 200)}"
    lines = [f"{heading} ({escaped(change, 70)})" if change else heading]
    if roll.voided:
        return _card([*lines, "This roll no longer counts."], GREY, "the roll", site_url + roll.url)
    colour = COLOURS[roll.outcome.tone] if roll.outcome else GREY
    sides = [side for side in roll.sides if side.working]

    def with_dice(room: int) -> Card:
        thrown = (_working(roll, side, room) for side in sides)
        said = filter(None, [*lines, *thrown, _legend(sides), _against(roll), _result(roll)])
        return _card(said, colour, "the roll", site_url + roll.url)

    # The dice get the room that the rest leaves.
    return with_dice((MOST_IN_A_CARD - with_dice(0).size) // max(1, len(sides)))


def line_card(line: Line) -> Card:
    text = escaped(line.text, 1800)
    return Card(f"**{text}**" if line.is_heading else text, GREY)


def post_card(post: SeenPost, site_url: str) -> Card:
    """Its paragraphs are kept, and its Markdown is shown as it was typed, but for links."""
    speaker = f"**{escaped(post.speaker, 100)}**"
    typed = with_slots_as_words(post.text, parser=markup.PARSER)
    text = _plain("\n".join(map(str.strip, typed.splitlines())), LONGEST_POST)
    if post.voice == Voice.SELF:
        speaker += " (out of character)"
    lines = [f"{speaker} {text}"] if post.is_emote else [speaker, text]
    return _card(lines, GREY if post.voice == Voice.SELF else GILT, "the post", site_url + post.url)


def request_card(request: SeenRequest, site_url: str) -> Card:
    awaited = ", ".join(side.name for side in request.outstanding)
    contest = f" ({escaped(request.who, 300)})" if request.opposed else ""
    lines = [
        f"**Waiting for {escaped(awaited, 900)}**",
        f"{escaped(request.author, 100)} asks for a roll: {escaped(request.title, 200)}{contest}",
    ]
    return _card(lines, GILT, "the table", site_url + reverse("table", args=[request.campaign_id]))


def reminder_card(session: GameSession, starts: int, site_url: str) -> Card:
    # Discord shows its marks in each reader's own zone, which would move a whole day for some.
    day = session.planned_day
    lines = [
        f"**{escaped(session.title or 'The next session', 100)}**",
        f"All day on {day:%A} {day.day} {day:%B}."
        if day
        else f"Starts <t:{starts}:R>, on <t:{starts}:F>.",
    ]
    return _card(lines, GILT, "the session", site_url + session.get_absolute_url())


def greeting_card(campaign: Campaign, site_url: str) -> Card:
    lines = [f"**{escaped(campaign.name, 100)}** posts to this channel from Rollbook."]
    return _card(lines, GILT, "the campaign", site_url + campaign.get_absolute_url())


def _working(roll: SeenRoll, side: SeenSide, room_for_dice: int) -> str:
    line = _shortened_working(roll, side) + (" (real dice)" if side.typed else "")
    if thrown := _dice(side, room_for_dice):
        line = f"{thrown} · {line}"
    return f"{escaped(side.name, 50)}: {line}" if roll.opposed else line


def _shortened_working(roll: SeenRoll, side: SeenSide) -> str:
    """A long sum loses its middle. Subtotals can fill its end, so the total is then said again."""
    working = side.working
    if len(working) <= LONGEST_WORKING:
        return escaped(working, LONGEST_WORKING)
    line = escaped(f"{working[:170]} … {working[-70:]}", LONGEST_WORKING)
    if side.totals:
        return f"{line} · Totals {', '.join(map(number, side.totals))}"
    return line if roll.total is None or roll.outcome else f"{line} · Total {number(roll.total)}"


def _dice(side: SeenSide, room: int) -> str:
    line = dice.on_a_line(side, _die, lambda label: escaped(label, 40))
    if size_of(line) <= room:
        return line
    # Cut between two dice, so that none is left half marked.
    return (
        start_of(line, max(0, room)).rpartition(", ")[0]
        + f" … ({len(side.shown_dice)} dice in all)"
    )


def _die(die: Die) -> str:
    return (f"~~{die.text}~~" if die.dropped or die.rerolled else die.text) + dice.signs(die)


def _legend(sides: Iterable[SeenSide]) -> str:
    signs = dice.legend(die for side in sides for die in side.shown_dice)
    return f"({', '.join(f'{sign} {mark}' for sign, mark in signs)})" if signs else ""


def _against(roll: SeenRoll) -> str:
    """A difficulty with no name of its own, such as DL, says what it is."""
    if roll.against or (roll.difficulty and roll.difficulty_name):
        return f"Against {escaped(', '.join(filter(None, [roll.against, roll.difficulty])), 150)}"
    return escaped(roll.difficulty, 150)


def _result(roll: SeenRoll) -> str:
    if not roll.outcome:
        return escaped(roll.text, 600)
    outcome = f"**{escaped(roll.outcome.label, 60)}**{' by the GM’s ruling' if roll.ruled else ''}"
    amount = "" if roll.amount is None else f"{roll.amount_label} {number(roll.amount)}"
    if roll.total is not None:
        amount = f"Total {number(roll.total)}"
    if roll.aimed_at:
        outcome += f" at {escaped(roll.aimed_at, 60)}"
    if roll.worked_amount:
        amount += f" ({dice.amount_on_a_line(roll.worked_amount)})"
    text = " · ".join(map(str, filter(None, [roll.deal, roll.text])))
    return " · ".join(filter(None, [outcome, escaped(amount, 110), escaped(text, 400)]))


def size_of(text: str) -> int:
    """In UTF-16 units, which is the most that Discord could take a character for."""
    return len(text.encode("utf-16-le")) // 2


def start_of(text: str, size: int) -> str:
    """As much as has that `size_of`, without half a character."""
    return text.encode("utf-16-le")[: 2 * size].decode("utf-16-le", errors="ignore")


def _card(lines: Iterable[str], colour: int, page: str, url: str) -> Card:
    # Discord ignores escapes in the text of a link, so nobody's own words go there.
    return Card("\n".join([*lines, f"[Open {page}]({url})"]), colour)
