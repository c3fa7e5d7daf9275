"""What stood out in a session, as far as the viewer can know."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import dropwhile

from django.db.models import Q, QuerySet
from django.db.models.functions import Abs

from campaigns.models import GameSession, Member
from campaigns.systems import System
from rolls.access.roll_view import SeenRoll, see
from rolls.access.rolls import see_all, visible_rolls, with_record
from rolls.access.visibility import Level
from rolls.models import Roll, Star
from rolls.statistics.tallies import dice_succeeded
from rolls.templatetags.roll_cards import percent

MOST_STARRED = 24


@dataclass(frozen=True)
class Highlight:
    title: str
    remark: str
    roll: SeenRoll


def highlights(viewer: Member, session: GameSession) -> list[Highlight]:
    """Among equals, the earliest. Voided rolls are left out."""

    def standing(level: Level) -> QuerySet[Roll]:
        rolls = visible_rolls(viewer, level).filter(session=session, voided=False)
        return rolls.order_by("created_at", "id")

    rolls = standing(Level.ALL)
    worked_out = (_least_likely_success, _worst_failure, _closest_contest)
    starred = standing(Level.OUTCOME).filter(id__in=Star.objects.values("roll"))
    return [
        *(highlight for find in worked_out if (highlight := find(viewer, rolls))),
        *(
            Highlight("Starred", f"{seen.stars} {'star' if seen.stars == 1 else 'stars'}", seen)
            for seen in see_all(with_record(starred)[:MOST_STARRED], viewer)
        ),
    ]


def _least_likely_success(viewer: Member, rolls: QuerySet[Roll]) -> Highlight | None:
    """The odds are those of the dice, so a success owed to Luck or a ruling does not count."""
    successes = rolls.filter(dice_succeeded(viewer.campaign.rules), success=True)
    return _least_likely(
        viewer,
        "Least likely success",
        successes,
        lambda rules, key, _: rules.chance_of_success(key),
    )


def _worst_failure(viewer: Member, rolls: QuerySet[Roll]) -> Highlight | None:
    """Each is judged by its own odds, as outcomes of different kinds of test have no order."""
    failures = rolls.filter(~dice_succeeded(viewer.campaign.rules), success=False)
    return _least_likely(viewer, "Worst failure", failures, _chance_of_doing_as_badly)


def _chance_of_doing_as_badly(rules: System, odds_key: str, outcome: str) -> Fraction:
    odds = rules.odds(odds_key)
    as_bad = dropwhile(lambda better: better != outcome, odds)
    return sum((odds[each] for each in as_bad), Fraction())


def _closest_contest(viewer: Member, rolls: QuerySet[Roll]) -> Highlight | None:
    contests = rolls.filter(opposed=True).order_by(Abs("margin"), "created_at", "id")
    for seen in see_all(with_record(contests)[:1], viewer):
        return Highlight("Closest contest", f"A margin of {abs(seen.margin or 0)}", seen)
    return None


def _least_likely(
    viewer: Member,
    title: str,
    rolls: QuerySet[Roll],
    chance_of: Callable[[System, str, str], Fraction],
) -> Highlight | None:
    """`chance_of` takes a roll's rules, its odds key and the outcome that its dice gave."""
    at_version = viewer.campaign.rules.at_version
    kinds = rolls.exclude(odds_key="").values_list("rules_version", "odds_key", "dice_outcome")
    chances = {
        Q(rules_version=version, odds_key=key, dice_outcome=outcome): chance_of(
            at_version(version), key, outcome
        )
        for version, key, outcome in kinds.order_by().distinct()
    }
    if not chances:
        return None
    least = min(chances.values())
    at_that_chance = Q(*(each for each in chances if chances[each] == least), _connector=Q.OR)
    for roll in with_record(rolls.filter(at_that_chance))[:1]:
        if seen := see(roll, viewer):
            chance = roll.test_rules.chance_of_success(roll.odds_key)
            return Highlight(title, f"{percent(chance)} chance of success", seen)
    return None
