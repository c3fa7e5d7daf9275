"""What stood out in a session, as far as the viewer can know."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import dropwhile

from django.db.models import Q, QuerySet
from django.db.models.functions import Abs

from campaigns.models import GameSession, Member
from campaigns.numbers import written_percent
from rolls.access.roll_view import SeenRoll, see
from rolls.access.rolls import see_all, visible_rolls, with_record
from rolls.access.visibility import Level
from rolls.models import Roll, Star
from rolls.statistics.oddsmaker import Odds, OddsKey, Oddsmaker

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
    starred = standing(Level.OUTCOME).filter(id__in=Star.objects.values("roll"))
    return [
        *_by_their_odds(viewer, rolls),
        *_closest_contest(viewer, rolls),
        *(
            Highlight("Starred", f"{seen.stars} {'star' if seen.stars == 1 else 'stars'}", seen)
            for seen in see_all(with_record(starred)[:MOST_STARRED], viewer)
        ),
    ]


def _by_their_odds(viewer: Member, rolls: QuerySet[Roll]) -> Iterator[Highlight]:
    """The odds are those of the dice, so an outcome owed to Luck or a ruling does not count.

    Each failure is judged by its own odds, as outcomes of different kinds of test have no order.
    """
    columns = [*OddsKey.columns(), "dice_outcome", "success"]
    kinds = list(rolls.exclude(odds_key="").values_list(*columns).order_by().distinct())
    oddsmaker = Oddsmaker(viewer.campaign)
    oddsmaker.work_out(OddsKey(*kind[:3]) for kind in kinds)

    def chance_of_success(key: OddsKey) -> Fraction:
        outcomes = oddsmaker.grading(key).outcomes
        return sum(
            (p for end, p in oddsmaker.odds(key).items() if outcomes[end].success), Fraction()
        )

    successes, failures = {}, {}
    for kind in kinds:
        key, (outcome, success) = OddsKey(*kind[:3]), kind[3:]
        odds, these = oddsmaker.odds(key), Q(*zip(columns, kind, strict=True))
        if not odds or oddsmaker.grading(key).outcomes[outcome].success != success:
            continue
        if success:
            successes[these] = chance_of_success(key)
        else:
            failures[these] = _chance_of_doing_as_badly(odds, outcome)

    for title, chances in ("Least likely success", successes), ("Worst failure", failures):
        if (roll := _least_likely(rolls, chances)) and (seen := see(roll, viewer)):
            chance = chance_of_success(OddsKey(roll.system, roll.rules_version, roll.odds_key))
            yield Highlight(title, f"{written_percent(chance)} chance of success", seen)


def _chance_of_doing_as_badly(odds: Odds, outcome: str) -> Fraction:
    as_bad = dropwhile(lambda better: better != outcome, odds)
    return sum((odds[each] for each in as_bad), Fraction())


def _least_likely(rolls: QuerySet[Roll], chances: Mapping[Q, Fraction]) -> Roll | None:
    if not chances:
        return None
    least = min(chances.values())
    at_that_chance = Q(*(each for each in chances if chances[each] == least), _connector=Q.OR)
    return with_record(rolls.filter(at_that_chance)).first()


def _closest_contest(viewer: Member, rolls: QuerySet[Roll]) -> Iterator[Highlight]:
    """A rulebook's contests need not have a margin."""
    contests = rolls.filter(opposed=True, margin__isnull=False)
    closest = contests.order_by(Abs("margin"), "created_at", "id")
    for seen in see_all(with_record(closest)[:1], viewer):
        yield Highlight("Closest contest", f"A margin of {abs(seen.margin or 0)}", seen)
