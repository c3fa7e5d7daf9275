"""The scenes of a session. They are read from its entries, so a reader finds only their own."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Min

from campaigns.models import GameSession, Member
from rolls.history.log import Entry, kinds_in_use

NO_SCENE = "Between scenes"


class Headings:
    """Follows a record from its start, over as many batches as that takes."""

    def __init__(self) -> None:
        self.scene = ""

    def above(self, entry: Entry) -> str:
        """The heading that this entry opens, if it opens one."""
        scene = entry.kind.scene_of(entry.row)
        if scene is None or scene == self.scene:
            return ""
        self.scene = scene
        return scene or NO_SCENE


def scenes_of(viewer: Member, session: GameSession) -> list[str]:
    """Each title once, in the order in which they began."""
    return list(dict.fromkeys(scene for _, scene in sorted(_beginnings(viewer, session))))


def _beginnings(viewer: Member, session: GameSession) -> Iterable[tuple[datetime, str]]:
    for kind in kinds_in_use(viewer):
        if kind.scene:
            rows = kind.visible(viewer).filter(session=session).exclude(**{kind.scene: ""})
            scenes = rows.order_by().values(kind.scene).annotate(began=Min(kind.placed_by))
            yield from scenes.values_list("began", kind.scene)
