"""A session's record as Markdown. The recap is Markdown already; all other text is escaped."""

import re
from collections.abc import Iterator, Sequence

from django.http import StreamingHttpResponse
from django.utils import timezone

from campaigns.access.notes import note_on
from campaigns.models import GameSession, Member
from campaigns.systems.values import number, signed
from rolls.access.roll_view import SeenRoll
from rolls.history.exports.streaming import ExportedRoll, file_response, in_batches
from rolls.history.exports.words import amendment_line
from rolls.history.highlights import highlights, who_played
from rolls.history.log import as_markdown, read_log
from rolls.history.paging import Place
from rolls.models import Audience
from rolls.templatetags.roll_cards import AUDIENCE_BADGES, moment

# What is markup anywhere in a line, and what starts a list or a rule at its beginning.
MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]|^[-+]|(?<=\d)[.)](?= |$)")


def session_download(viewer: Member, session: GameSession) -> StreamingHttpResponse:
    def write(viewer: Member, after: Place | None, size: int) -> tuple[str, Sequence[Place]]:
        entries = read_log(viewer, size=size, session=session, after=after, oldest_first=True)
        return as_markdown(viewer, entries), [entry.place for entry in entries]

    opening = "\n\n".join(_opening(viewer, session)) + "\n"
    name = f"{viewer.campaign} session {session.number}"
    return file_response(in_batches(opening, [viewer], write), name, "md", "text/markdown")


def roll_lines(entry: ExportedRoll) -> str:
    details = "".join(f"  - {escaped(detail)}\n" for detail in _details(entry))
    return f"- {entry.time:%H:%M} {_headline(entry.roll)}\n{details}"


def _opening(viewer: Member, session: GameSession) -> Iterator[str]:
    yield f"# {escaped(session)}"
    yield f"{escaped(viewer.campaign)}, {moment(timezone.localtime(session.started_at))}"
    if people := who_played(viewer, session):
        yield "## Who played"
        yield "\n".join(
            f"- {escaped(name)}" + (f" as {escaped(', '.join(characters))}" if characters else "")
            for name, characters in people
        )
    if (recap := note_on(viewer, session=session)) and recap.body:
        yield "## Recap"
        yield recap.body
    if best := highlights(viewer, session):
        yield "## Highlights"
        yield "\n".join(f"- {h.title} ({escaped(h.remark)}): {_headline(h.roll)}" for h in best)
    yield "## Rolls\n"


def _headline(roll: SeenRoll) -> str:
    result = f": **{roll.outcome.label}**" if roll.outcome else ""
    return f"{escaped(roll.who)}, {escaped(roll.title)}{result}{' (void)' if roll.voided else ''}"


def _details(entry: ExportedRoll) -> Iterator[str]:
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


def escaped(value: object) -> str:
    """On one line, and with no markup left in it."""
    return MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))
