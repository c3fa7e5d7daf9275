"""The history's filters that are about one side of a roll."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from campaigns.models import Member
from campaigns.systems.values import Outcome
from rolls.access.matching import has_common_side, has_side, is_against
from rolls.access.visibility import dice_shown, name_shown, skill_shown
from rolls.statistics.counting import is_test, is_the_tables, is_throw
from rolls.statistics.editions import Editions
from rolls.statistics.faces import Faces
from rolls.statistics.oddsmaker import Oddsmaker
from rolls.statistics.viewpoints import ACTING, OPPOSING

# Each names a column of the side, and matches only for a viewer who is shown that.
COLUMNS = {"character": name_shown, "skill": skill_shown, "kind": skill_shown, "typed": dice_shown}
# With these, a character must have rolled: it is not enough that the roll was against them.
THEIR_OWN_DICE = ("acting", "counted", "face")
FEW_SIDES = 2_000  # Gathering so many is quicker than asking roll by roll.
RESULTS = ("outcome", "dice_outcome", "success")


@dataclass(frozen=True)
class SideFilter:
    """All describe one and the same side: Vex and Stealth is Vex's Stealth, not her opponent's."""

    viewer: Member
    chosen: Mapping[str, Any]  # The clean values of every filter in use.
    point_of_view: bool
    editions: Editions

    @property
    def filters(self) -> list[str]:
        """The names of those that `condition` sees to."""
        return [*COLUMNS, *THEIR_OWN_DICE, *(RESULTS if self._results_are_own else ())]

    @property
    def remarks(self) -> list[str]:
        remarks = []
        if self._results_are_own and self.chosen.keys() & RESULTS:
            whose = "character" if "character" in self.chosen else "table"
            remarks.append(f"These outcomes are the {whose}’s own. A card gives the acting side’s.")
        if ":" in self.chosen.get("face", ""):
            remarks.append("A roll is here once, however many of its dice fell so.")
        return remarks

    def condition(self) -> Q:
        """For the rolls that the viewer knows of."""
        found = self._has_side(self._side())
        return found | self._against() if self._has_rolls_against() else found

    @property
    def _results_are_own(self) -> bool:
        return "counted" in self.chosen or (self.point_of_view and "character" in self.chosen)

    def _side(self) -> Q:
        viewer, chosen = self.viewer, self.chosen
        side = self._columns(*COLUMNS)
        if "acting" in chosen:
            side &= Q(position=ACTING if chosen["acting"] else OPPOSING) & name_shown(viewer)
        if "counted" in chosen:
            side &= is_test(viewer)
            tests = viewer.campaign.sides.filter(side)
            if "character" not in chosen:
                side &= is_the_tables(viewer, chosen.get("skill", ""))
            side &= Oddsmaker(viewer.campaign).had_odds(tests)
        if faces := Faces.read(chosen.get("face", "")):
            side &= is_throw(viewer)
            side &= faces.fell_among(viewer.campaign, viewer.campaign.sides.filter(side))
        return side

    def _columns(self, *names: str) -> Q:
        used = (name for name in names if name in self.chosen)
        return Q(*(Q((name, self.chosen[name])) & COLUMNS[name](self.viewer) for name in used))

    def _has_side(self, side: Q) -> Q:
        if not (self._results_are_own and self.chosen.keys() & RESULTS):
            return self._some_side(side) if side else Q()
        either = own = Q(id__in=[])
        for position in ACTING, OPPOSING:
            either |= self._results(position)
            own |= Q(position=position) & self._results(position, "roll__")
        # The first follows from the second, but leaves PostgreSQL fewer rolls to look at.
        return either & self._some_side(side & own)

    def _some_side(self, side: Q) -> Q:
        if not self.chosen.keys() & {"counted", "face"}:
            return has_side(self.viewer, side)
        # Many sides match those, unless the character or the skill is rare.
        columns = self._columns(*COLUMNS)
        is_rare = columns and not self.viewer.campaign.sides.filter(columns)[FEW_SIDES:].exists()
        return (has_side if is_rare else has_common_side)(self.viewer, side)

    def _results(self, position: int, through: str = "") -> Q:
        ended_in, chosen = self.editions.ended_in, self.chosen

        def stands(outcome: Outcome) -> bool:
            wanted = chosen.get("outcome", outcome.key), chosen.get("success", outcome.success)
            return wanted == (outcome.key, outcome.success)

        results = Q()
        if chosen.keys() & {"outcome", "success"}:
            results &= ended_in(f"{through}outcome", position, stands)
        if fell := chosen.get("dice_outcome"):
            results &= ended_in(f"{through}dice_outcome", position, lambda o: o.key == fell)
        return results

    def _has_rolls_against(self) -> bool:
        """Asked first, because the query for a character who has none is much quicker."""
        chosen = self.chosen
        if not (self.point_of_view and "character" in chosen) or chosen.keys() & THEIR_OWN_DICE:
            return False
        return self.viewer.campaign.rolls.filter(against=chosen["character"]).exists()

    def _against(self) -> Q:
        """An NPC who threw no dice has no side, and so the dice and the skill are the roller's."""
        viewer = self.viewer
        rolls = is_against(viewer, [self.chosen["character"]]) & self._results(OPPOSING)
        if roller := self._columns("skill", "kind", "typed"):
            rolls &= has_side(viewer, roller)
        return rolls & ~has_side(viewer, self._columns("character"))
