"""A session's record as Markdown. The recap is Markdown already; all other text is escaped."""

import re
from collections.abc import Iterator, Sequence

from django.utils import timezone

from campaigns.access.notes import note_on
from campaigns.models import GameSession, Member
from campaigns.systems.values import number, signed
from rolls.access.roll_view import SeenRoll
from rolls.history.exports.streaming import Entry, Format
from rolls.history.exports.words import amendment_line
from rolls.history.highlights import highlights, who_played
from rolls.models import Audience
from rolls.templatetags.roll_cards import AUDIENCE_BADGES, moment

# What is markup anywhere in a line, and what starts a list or a rule at its beginning.
MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]|^[-+]|(?<=\d)[.)](?= |$)")


def session_format(viewer: Member, session: GameSession) -> Format:
    opening = "\n\n".join(_opening(viewer, session)) + "\n"
    return Format("md", "text/markdown", _rolls, opening, oldest_first=True)


def _opening(viewer: Member, session: GameSession) -> Iterator[str]:
    yield f"# {_text(session)}"
    yield f"{_text(viewer.campaign)}, {moment(timezone.localtime(session.started_at))}"
    if people := who_played(viewer, session):
        yield "## Who played"
        yield "\n".join(
            f"- {_text(name)}" + (f" as {_text(', '.join(characters))}" if characters else "")
            for name, characters in people
        )
    if (recap := note_on(viewer, session=session)) and recap.body:
        yield "## Recap"
        yield recap.body
    if best := highlights(viewer, session):
        yield "## Highlights"
        yield "\n".join(f"- {h.title} ({_text(h.remark)}): {_headline(h.roll)}" for h in best)
    yield "## Rolls\n"


def _rolls(entries: Sequence[Entry]) -> str:
    lines = []
    for entry in entries:
        lines.append(f"- {entry.time:%H:%M} {_headline(entry.roll)}\n")
        lines += [f"  - {_text(detail)}\n" for detail in _details(entry)]
    return "".join(lines)


def _headline(roll: SeenRoll) -> str:
    result = f": **{roll.outcome.label}**" if roll.outcome else ""
    return f"{_text(roll.who)}, {_text(roll.title)}{result}{' (void)' if roll.voided else ''}"


def _details(entry: Entry) -> Iterator[str]:
    roll = entry.roll
    for side in roll.sides:
        working = side.working or "only the GM sees these dice"
        yield f"{side.name}: {working}{' (physical dice)' if side.typed else ''}"
    facts = {
        "Scene": roll.scene,
        "Trick": roll.trick if roll.label else "",
        "Against": roll.against,
        "DL": roll.difficulty,
        "Margin": "" if roll.margin is None else signed(roll.margin),
        roll.amount_label or "Amount": "" if roll.amount is None else number(roll.amount),
        "Audience": "" if roll.audience == Audience.EVERYONE else AUDIENCE_BADGES[roll.audience],
    }
    if line := " · ".join(f"{name}: {value}" for name, value in facts.items() if value):
        yield line
    if roll.text:
        yield roll.text
    yield from (f"{note.author}: {note.text}" for note in roll.notes)
    yield from map(amendment_line, entry.amendments)


def _text(value: object) -> str:
    return MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))
