from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import Q

from accounts.registries import Registry
from campaigns.models import Campaign, Member


@dataclass(frozen=True)
class Wording:
    text: str  # A plain sentence for the reader alone.
    url: str  # A path on this site.
    public_text: str = ""  # What a spectator may be told. Empty if even the fact is secret.


@dataclass(frozen=True)
class NoticeKind:
    # Words one reader's notices as things stand now, by subject, and leaves out what they may not
    # see. Its queries do not grow with the number of subjects.
    word: Callable[[Member, Collection[UUID]], Mapping[UUID, Wording]]
    # For a kind that says that something waits, and not that it happened: each subject in a
    # campaign with the id of a member for whom it waits. See `notices_review`.
    due: Callable[[Campaign], Iterable[tuple[UUID, UUID]]] | None = None
    # The campaigns in which anything may be due, so that catching up can pass over the others.
    due_in: Q = field(default_factory=Q)


NOTICE_KINDS: Registry[NoticeKind] = Registry()


def waiting_kinds() -> list[str]:
    return [key for key, kind in NOTICE_KINDS.items() if kind.due]
