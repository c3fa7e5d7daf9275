"""The addresses that a page of statistics leads to, keeping its scope."""

from dataclasses import dataclass
from uuid import UUID

from django.urls import reverse

from campaigns.systems.values import Outcome
from rolls.statistics.contests import Rivalry
from rolls.statistics.faces import Faces
from rolls.statistics.fairness import DieReport, FaceCount
from rolls.statistics.outcomes import Distribution
from rolls.statistics.scope import Scope


@dataclass(frozen=True)
class Links:
    campaign_id: UUID
    scope: Scope

    def statistics(self, **changes: object) -> str:
        return self._to("statistics", **changes)

    def fairness(self, **changes: object) -> str:
        return self._to("fairness", **changes)

    def history(self, **filters: object) -> str:
        return self._to("history", voided=False, **filters)

    def tests(self, **filters: object) -> str:
        return self._to("history", counted=True, **filters)

    def outcome(self, outcome: Outcome, of: Distribution, *, beside_free: bool) -> str:
        """`beside_free` says that free dice were counted too, and may share the outcome's key."""
        free = of.free if beside_free else None
        test = of.test or None
        return self.tests(dice_outcome=outcome.key, opposed=of.opposed, test=test, free=free)

    def rivalry(self, rivalry: Rivalry) -> str:
        return self.history(contender=rivalry.first.key, rival=rivalry.second.key)

    def face(self, die: DieReport, face: FaceCount) -> str:
        faces = Faces(die.faces, face.first, face.last)
        return self._to("history", face=faces.key, typed=die.typed)

    def _to(self, page: str, **changes: object) -> str:
        scope = self.scope
        kept = {
            "session": scope.session and scope.session.id,
            "character": scope.character and scope.character.id,
            "skill": scope.skill and scope.skill.key,
        }
        query = {
            name: str(value).lower() if isinstance(value, bool) else str(value)
            for name, value in (kept | changes).items()
            if value is not None
        }
        return reverse(page, args=[self.campaign_id], query=query)
