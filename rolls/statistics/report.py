"""The figures of the Luck page, and of the API."""

from dataclasses import dataclass, replace

from django.db.models import QuerySet

from campaigns.access.characters import known_characters
from campaigns.access.sessions import played_sessions
from campaigns.models import Member
from rolls.models import Side
from rolls.statistics.contests import Rivalry, rivalries_in
from rolls.statistics.counting import is_test, own_sides, sides_in
from rolls.statistics.outcomes import Distribution, distributions_of
from rolls.statistics.scope import Scope
from rolls.statistics.skills import skills_with
from rolls.statistics.tallies import Tally, batches_of, tallies_by
from rolls.statistics.viewpoints import ACTING, OPPOSING

SESSIONS_AT_ONCE = 12


@dataclass(frozen=True)
class NamedTally:
    key: str  # The id of a session or a character, or the key of a skill.
    name: str
    tally: Tally


@dataclass(frozen=True)
class SessionTallies:
    sessions: tuple[NamedTally, ...] = ()  # The latest first.
    earlier: int | None = None  # The `before` that gives the sessions before these.


@dataclass(frozen=True)
class Figures:
    tally: Tally
    distributions: tuple[Distribution, ...]
    # Each of these divides the scope one step further, and is empty where that makes no sense.
    by_session: SessionTallies
    by_character: tuple[NamedTally, ...]
    by_skill: tuple[NamedTally, ...]


@dataclass(frozen=True)
class Report(Figures):
    """For the API, whose first figures are of every acting side, NPCs included."""

    # When a character or a skill is chosen: the contests in which it was not the acting side.
    opposing: Tally
    rivalries: tuple[Rivalry, ...]
    own: Figures


def figures_on(viewer: Member, scope: Scope, *, before: int | None = None) -> Figures:
    """The character's luck, or else the table's. `before` pages back through the sessions."""
    sides = sides_in(viewer, scope, is_test(viewer))
    return _figures(viewer, scope, sides, own_sides(viewer, scope, sides), before)


def report_on(viewer: Member, scope: Scope, *, before: int | None = None) -> Report:
    sides = sides_in(viewer, scope, is_test(viewer))
    acting, opposing = sides.filter(position=ACTING), sides.filter(position=OPPOSING)
    return Report(
        **vars(_figures(viewer, scope, acting, acting, before)),
        opposing=_stops(viewer, opposing) if scope.picks_a_side else Tally(),
        rivalries=rivalries_in(viewer, scope),
        own=_figures(viewer, scope, sides, own_sides(viewer, scope, sides), before),
    )


def _figures(
    viewer: Member, scope: Scope, sides: QuerySet[Side], own: QuerySet[Side], before: int | None
) -> Figures:
    """`own` may leave out some of `sides`, which then count only for their characters."""
    batches = batches_of(viewer.campaign.rules, own)
    return Figures(
        tally=Tally.of(batches),
        distributions=distributions_of(viewer.campaign.rules, batches),
        by_session=SessionTallies() if scope.session else _by_session(viewer, own, before),
        by_character=() if scope.character else _by_character(viewer, sides),
        by_skill=_by_skill(viewer, own) if scope.character and not scope.skill else (),
    )


def _by_session(viewer: Member, sides: QuerySet[Side], before: int | None) -> SessionTallies:
    """For the latest sessions, or for those whose numbers are under `before`."""
    played = played_sessions(viewer)
    if before is not None:
        played = played.filter(number__lt=before)
    found = list(played[: SESSIONS_AT_ONCE + 1])
    sessions = found[:SESSIONS_AT_ONCE]
    sides = sides.filter(roll__session__in=sessions)
    tally = tallies_by("roll__session", viewer.campaign.rules, sides)
    return SessionTallies(
        tuple(
            NamedTally(str(each.id), str(each), tally.get(each.id, Tally())) for each in sessions
        ),
        earlier=sessions[-1].number if len(found) > len(sessions) else None,
    )


def _by_character(viewer: Member, sides: QuerySet[Side]) -> tuple[NamedTally, ...]:
    """For each of the party who made a test."""
    party = list(known_characters(viewer).filter(is_npc=False))
    tally = tallies_by("character", viewer.campaign.rules, sides.filter(character__in=party))
    return tuple(NamedTally(str(c.id), c.name, tally[c.id]) for c in party if c.id in tally)


def _by_skill(viewer: Member, sides: QuerySet[Side]) -> tuple[NamedTally, ...]:
    tally = tallies_by("skill", viewer.campaign.rules, sides)
    skills = skills_with(viewer, *tally).values()
    return tuple(NamedTally(s.key, s.name, tally[s.key]) for s in skills if s.key in tally)


def _stops(viewer: Member, opposing: QuerySet[Side]) -> Tally:
    """Here a second side succeeds whenever the first does not, so a draw is a success too."""
    theirs = Tally.of(batches_of(viewer.campaign.rules, opposing, as_stored=True))
    stops, due = theirs.tests - theirs.successes, theirs.tests - theirs.expected
    return replace(theirs, successes=stops, expected=due, lift=-theirs.lift)
