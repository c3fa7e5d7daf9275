"""What stood out in a session, and who was there, as far as the viewer can know."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.db.models.functions import Abs

from campaigns.models import GameSession, Member
from rolls.access.roll_view import SeenRoll
from rolls.access.rolls import see_all, visible_rolls, with_record
from rolls.access.visibility import Level, name_shown
from rolls.models import Roll, Star
from rolls.statistics.tallies import dice_succeeded
from rolls.templatetags.roll_cards import percent

MOST_STARRED = 24


@dataclass(frozen=True)
class Highlight:
    title: str
    remark: str
    roll: SeenRoll


class Participant(NamedTuple):
    name: str  # Of the player, or of a character that nobody plays.
    characters: list[str]


def who_played(viewer: Member, session: GameSession) -> list[Participant]:
    rolls = visible_rolls(viewer).filter(session=session).order_by()
    sides = viewer.campaign.sides.filter(name_shown(viewer), roll__in=rolls, is_npc=False)
    played = sides.exclude(character=None).values_list("player", "name").distinct().order_by("name")
    characters: dict[object, list[str]] = {}
    for player_id, name in played:
        characters.setdefault(player_id, []).append(name)
    present = {*characters, *rolls.values_list("author", flat=True).distinct()}
    members = viewer.campaign.members.order_by("role", "name", "id")
    return [
        *(Participant(m.name, characters.get(m.id, [])) for m in members if m.id in present),
        *(Participant(name, []) for name in characters.get(None, [])),
    ]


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
    return _by_chance(viewer, "Least likely success", successes, highest=False)


def _worst_failure(viewer: Member, rolls: QuerySet[Roll]) -> Highlight | None:
    """Of those with the worst outcome, the one that had the best chance."""
    failed = set(
        rolls.filter(success=False).order_by().values_list("outcome", flat=True).distinct()
    )
    rules = viewer.campaign.rules
    # An outcome that only earlier rules had has no rank among today's.
    worst_first = *reversed(list(rules.outcomes)), *reversed(rules.every_outcome)
    worst = next((key for key in worst_first if key in failed), None)
    if worst is None:
        return None
    return _by_chance(
        viewer, "Worst failure", rolls.filter(outcome=worst, success=False), highest=True
    )


def _closest_contest(viewer: Member, rolls: QuerySet[Roll]) -> Highlight | None:
    contests = rolls.filter(opposed=True).order_by(Abs("margin"), "created_at", "id")
    if seen := _first(viewer, contests):
        return Highlight("Closest contest", f"A margin of {abs(seen.margin or 0)}", seen)
    return None


def _by_chance(
    viewer: Member, title: str, rolls: QuerySet[Roll], *, highest: bool
) -> Highlight | None:
    rules = viewer.campaign.rules
    chances = {
        Q(rules_version=version, odds_key=key): rules.at_version(version).chance_of_success(key)
        for version, key in rolls.order_by().values_list("rules_version", "odds_key").distinct()
    }
    chance = (max if highest else min)(chances.values(), default=Fraction())
    at_that_chance = Q(*(each for each in chances if chances[each] == chance), _connector=Q.OR)
    if seen := _first(viewer, rolls.filter(at_that_chance)):
        return Highlight(title, f"{percent(chance)} chance of success", seen)
    return None


def _first(viewer: Member, rolls: QuerySet[Roll]) -> SeenRoll | None:
    return next(iter(see_all(with_record(rolls)[:1], viewer)), None)
