"""Which of the open requests the table has room for. The rest are on a page of their own."""

from dataclasses import dataclass, field
from uuid import UUID

from campaigns.models import Member
from rolls.access.outstanding import outstanding

MOST_PROMPTS, MOST_BOARDS = 5, 8


@dataclass
class Selection:
    """Prompts are chosen apart from boards, so that no flood of others' requests buries one."""

    prompts: dict[UUID, int] = field(default_factory=dict)  # How many, by request.
    boards: set[UUID] = field(default_factory=set)
    more_prompts: int = 0
    more_boards: int = 0

    @property
    def request_ids(self) -> frozenset[UUID]:
        return frozenset({*self.prompts, *self.boards})


def selection_for(viewer: Member) -> Selection:
    """The newest."""
    selection, room = Selection(), MOST_PROMPTS
    for request_id, own, others in outstanding(viewer):
        if prompts := min(own, room):
            selection.prompts[request_id] = prompts
        room -= prompts
        selection.more_prompts += own - prompts
        if others and len(selection.boards) < MOST_BOARDS:
            selection.boards.add(request_id)
        elif others:
            selection.more_boards += 1
    return selection
