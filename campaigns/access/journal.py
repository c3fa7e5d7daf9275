"""A sheet's journal as one reader may see it: each change, with its cause and its session."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Q

from accounts.registries import Registry
from campaigns.access.characters import known_characters
from campaigns.access.sessions import played_sessions
from campaigns.models import CharacterChange, GameSession, Member


@dataclass(frozen=True)
class Subject:
    """What a cause points at."""

    name: str
    url: str = ""
    session: GameSession | None = None  # If it counts for one, whenever it happened.


# By a cause's kind. Each takes ids, and gives those of the subjects that a viewer may know of.
CAUSE_KINDS = Registry[Callable[[Member, Collection[UUID]], Mapping[UUID, Subject]]]()


@dataclass(frozen=True)
class SeenCause:
    words: str
    kind: str = ""
    id: UUID | None = None
    subject: Subject | None = None

    @property
    def text(self) -> str:
        return f"{self.words} {self.subject.name}".strip() if self.subject else self.words


@dataclass(frozen=True)
class SeenChange:
    id: UUID
    created_at: datetime
    author: str
    label: str
    before: str
    after: str
    counter: str
    cause: SeenCause | None  # To its reader, a hidden cause is the same as none.
    session: GameSession | None


def see_changes(viewer: Member, changes: Iterable[CharacterChange]) -> list[SeenChange]:
    """For some of `visible_changes`. The queries do not grow with their number."""
    if not (changes := list(changes)):
        return []
    subjects, sessions = _subjects(viewer, changes), _sessions_around(viewer, changes)

    def see(change: CharacterChange) -> SeenChange:
        subject = subjects.get((change.cause_kind, change.cause_subject))
        return SeenChange(
            id=change.id,
            created_at=change.created_at,
            author=change.author.name,
            label=change.label,
            before=change.before,
            after=change.after,
            counter=change.counter,
            cause=_cause(change, subject),
            session=(subject and subject.session) or _live_at(change.created_at, sessions),
        )

    return list(map(see, changes))


def characters_as_causes(viewer: Member, ids: Collection[UUID]) -> dict[UUID, Subject]:
    known = known_characters(viewer).filter(id__in=ids).only("campaign", "name", "is_npc")
    return {
        each.id: Subject(
            each.name, each.get_absolute_url() if viewer.is_gm or not each.is_npc else ""
        )
        for each in known
    }


def _cause(change: CharacterChange, subject: Subject | None) -> SeenCause | None:
    if subject:
        return SeenCause(change.cause_words, change.cause_kind, change.cause_subject, subject)
    return SeenCause(change.cause_words) if change.cause_words and not change.cause_kind else None


def _subjects(
    viewer: Member, changes: Sequence[CharacterChange]
) -> dict[tuple[str, UUID | None], Subject]:
    wanted = defaultdict(set)
    for change in changes:
        if change.cause_kind in CAUSE_KINDS and change.cause_subject:
            wanted[change.cause_kind].add(change.cause_subject)
    return {
        (kind, subject_id): subject
        for kind, ids in wanted.items()
        for subject_id, subject in CAUSE_KINDS[kind](viewer, ids).items()
    }


def _sessions_around(viewer: Member, changes: Sequence[CharacterChange]) -> list[GameSession]:
    times = [change.created_at for change in changes]
    not_over = Q(ended_at=None) | Q(ended_at__gte=min(times))
    return list(played_sessions(viewer).filter(not_over, started_at__lte=max(times)))


def _live_at(moment: datetime, sessions: Iterable[GameSession]) -> GameSession | None:
    for session in sessions:
        if session.started_at and session.started_at <= moment <= (session.ended_at or moment):
            return session
    return None
