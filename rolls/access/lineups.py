"""Who is in the fight and whose turn it is, which the roll form learns from a higher app."""

from collections.abc import Callable
from dataclasses import dataclass
from uuid import UUID
from zlib import crc32

from accounts.registries import Registry
from campaigns.events.batches import Batch
from campaigns.models import Member


@dataclass(frozen=True)
class Lineup:
    """As one viewer may see it. The ids are of characters.

    The panel that shows it tells the form of changes, with `data-lineup="{{ lineup.digest }}"`,
    `data-turn="{{ lineup.turn }}"` and, if `turn_is_hidden`, `data-turn-hidden`.
    """

    order: tuple[UUID, ...] = ()
    turn: UUID | None = None
    turn_is_hidden: bool = False
    down: frozenset[UUID] = frozenset()

    @property
    def digest(self) -> int:
        """Of who is in it and who is down, so that a change of turn alone draws no form again."""
        return crc32(b"".join(each.bytes for each in (*sorted(self.order), *sorted(self.down))))


# Each gives None while there is none.
LINEUPS: Registry[Callable[[Batch, Member], Lineup | None]] = Registry()


def lineup_for(batch: Batch, viewer: Member) -> Lineup:
    return next(filter(None, (read(batch, viewer) for read in LINEUPS.values())), Lineup())
