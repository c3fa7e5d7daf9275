"""The lines of a sheet's journal. It needs no database."""

from collections import Counter as Tally
from typing import NamedTuple

from campaigns import limits
from campaigns.models import Character, CharacterChange, Member
from campaigns.sheets.causes import Cause


class Difference(NamedTuple):
    label: str
    before: str
    after: str
    is_luck: bool = False
    counter: str = ""


def journal_line(
    actor: Member, character: Character, difference: Difference, cause: Cause | None
) -> CharacterChange:
    """Not yet saved. A text that is too long is cut, since no write should fail for its line."""
    cause = cause or Cause()
    return CharacterChange(
        character_id=character.id,
        author_id=actor.id,
        created_at=actor.campaign.clock,
        label=_cut(difference.label),
        before=_cut(difference.before),
        after=_cut(difference.after),
        is_luck=difference.is_luck,
        counter=difference.counter,
        cause_words=_cut(cause.words),
        cause_kind=cause.kind,
        cause_subject=cause.subject,
    )


def lines_lost(text: str, other: str) -> str:
    """Those of a text, such as a list of gear, that the other lacks."""
    lost = Tally(map(str.strip, text.splitlines())) - Tally(map(str.strip, other.splitlines()))
    return "; ".join(filter(None, lost.elements()))


def _cut(text: str) -> str:
    most = limits.LABEL_LENGTH
    return text if len(text) <= most else f"{text[: most - 1]}…"
