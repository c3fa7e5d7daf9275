"""A session's record as Markdown. The recap is Markdown already; all other text is escaped."""

import re
from collections.abc import Iterator

from django.http import StreamingHttpResponse
from django.utils import timezone

from campaigns.access.notes import note_on
from campaigns.markdown import with_slots_as_words
from campaigns.models import GameSession, Member
from campaigns.systems.values import number, signed
from rolls.access.roll_view import SeenRoll
from rolls.cards.dice import amount_on_a_line, on_a_line
from rolls.history.exports.recap import portable
from rolls.history.exports.streaming import ExportedRoll, file_response, log_batches, with_opening
from rolls.history.exports.words import amendment_line
from rolls.history.highlights import Highlight, highlights
from rolls.history.log import kinds_in_use
from rolls.history.participants import attendance
from rolls.history.players_version import file_name_mark, is_players_version
from rolls.history.scene_headings import Headings
from rolls.history.totals import totals
from rolls.models import Audience
from rolls.templatetags.roll_cards import moment, who_sees

# What is markup anywhere in a line, and what starts a list or a rule at its beginning.
MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]|^[-+]|(?<=\d)[.)](?= |$)")


def session_download(viewer: Member, session: GameSession, origin: str) -> StreamingHttpResponse:
    """`origin` is the site's address, which the recap's links need once they have left it."""
    chunks = with_opening(
        "\n\n".join(_opening(viewer, session, origin)) + "\n", _under_scenes(viewer, session)
    )
    ending = f"-session-{session.number}{file_name_mark(viewer)}.md"
    return file_response(chunks, "text/markdown; charset=utf-8", viewer.campaign.name, ending)


def roll_lines(entry: ExportedRoll) -> str:
    details = "".join(f"  - {escaped(detail)}\n" for detail in _details(entry))
    return f"- {entry.time:%H:%M} {_headline(entry.roll)}\n{details}"


def _opening(viewer: Member, session: GameSession, origin: str) -> Iterator[str]:
    yield f"# {escaped(session)}"
    yield f"{escaped(viewer.campaign)}, {moment(timezone.localtime(session.started_at))}"
    if is_players_version(viewer):
        yield "The players’ version, with only what everyone at the table may see."
    if counted := totals(viewer, session):
        yield " · ".join(f"{total.count} {total.noun}" for total in counted)
    people, rolled_for = attendance(viewer, session)
    if people:
        yield "## Who played"
        yield "\n".join(
            f"- {escaped(name)}" + (f" as {escaped(', '.join(characters))}" if characters else "")
            for name, characters in people
        )
    if rolled_for:
        yield f"A GM rolled for {escaped(', '.join(rolled_for))}."
    if (recap := note_on(viewer, session=session)) and (text := recap.text_for(viewer)):
        yield "## Recap"
        yield portable(with_slots_as_words(text, escaped), viewer, origin, _headline)
    if best := highlights(viewer, session):
        yield "## Highlights"
        yield "\n".join(map(_highlight_line, best))
    yield "## Rolls and posts\n" if _has_posts(viewer, session) else "## Rolls\n"


def _has_posts(viewer: Member, session: GameSession) -> bool:
    written = (kind for kind in kinds_in_use(viewer) if kind.is_written)
    return any(kind.visible(viewer).filter(session=session).exists() for kind in written)


def _under_scenes(viewer: Member, session: GameSession) -> Iterator[str]:
    """An entry gives only its time, and a session that is played by post lasts for days."""
    headings, day = Headings(), timezone.localdate(session.started_at)
    for batch in log_batches(viewer, session):
        parts = []
        for entry, text in batch:
            if heading := headings.above(entry):
                parts.append(f"\n### {escaped(heading)}\n\n")
            if (its_day := timezone.localdate(entry.place[0])) != day:
                day = its_day
                parts.append(f"\n*{day.day} {day:%b %Y}*\n\n")
            parts.append(text)
        yield "".join(parts)


def _highlight_line(highlight: Highlight) -> str:
    roll = highlight.roll
    line = f"- {highlight.title} ({escaped(highlight.remark)}): {_headline(roll)}"
    return f"{line} (secret: {_secrecy(roll)})" if _secrecy(roll) else line


def _secrecy(roll: SeenRoll) -> str:
    return "" if roll.audience == Audience.EVERYONE else who_sees(roll)


def _headline(roll: SeenRoll) -> str:
    result = f": **{escaped(roll.outcome.label)}**" if roll.outcome else ""
    return f"{escaped(roll.who)}, {escaped(roll.title)}{result}{' (void)' if roll.voided else ''}"


def _details(entry: ExportedRoll) -> Iterator[str]:
    roll = entry.roll
    for side in roll.sides:
        working = side.working or "only the GM sees these dice"
        if thrown := on_a_line(side):
            working += f" · rolled {thrown}"
        yield f"{side.name}: {working}{' (physical dice)' if side.typed else ''}"
    amount = roll.amount if roll.total is None else None  # Of free dice, it is the total again.
    facts = {
        "Scene": roll.scene,
        "Trick": roll.trick if roll.label else "",
        "Against": roll.against,
        "Target": roll.aimed_at,
        roll.difficulty_name or "Test": roll.difficulty,
        "Margin": "" if roll.margin is None else signed(roll.margin),
        roll.amount_label or "Amount": "" if amount is None else number(amount),
        "Formula": amount_on_a_line(roll.worked_amount),
        "Audience": _secrecy(roll),
    }
    if line := " · ".join(f"{name}: {value}" for name, value in facts.items() if value):
        yield line
    if entry.first_rolled_at:
        yield f"Replaces the roll of {moment(timezone.localtime(entry.first_rolled_at))}"
    if roll.text:
        yield roll.text
    if roll.deal:
        yield str(roll.deal)
    yield from (f"{note.author}: {note.text}" for note in roll.notes)
    yield from map(amendment_line, entry.amendments)


def escaped(value: object) -> str:
    """On one line, and with no markup left in it."""
    return MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))
