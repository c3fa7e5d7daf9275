"""The figures of the Luck page, and of the API."""

from dataclasses import dataclass, replace

from django.db.models import QuerySet

from campaigns.access.characters import known_characters
from campaigns.access.sessions import played_sessions
from campaigns.models import Member
from rolls.models import Side
from rolls.statistics.contests import Rivalry, rivalries_in
from rolls.statistics.counting import is_test, own_sides, sides_in
from rolls.statistics.oddsmaker import Oddsmaker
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
    own = own_sides(viewer, scope, sides)
    return _figures(viewer, Oddsmaker(viewer.campaign), scope, sides, own, before)


def report_on(viewer: Member, scope: Scope, *, before: int | None = None) -> Report:
    sides = sides_in(viewer, scope, is_test(viewer))
    acting, opposing = sides.filter(position=ACTING), sides.filter(position=OPPOSING)
    oddsmaker = Oddsmaker(viewer.campaign)
    return Report(
        **vars(_figures(viewer, oddsmaker, scope, acting, acting, before)),
        opposing=_stops(oddsmaker, opposing) if scope.picks_a_side else Tally(),
        rivalries=rivalries_in(viewer, scope),
        own=_figures(viewer, oddsmaker, scope, sides, own_sides(viewer, scope, sides), before),
    )


def _figures(
    viewer: Member,
    oddsmaker: Oddsmaker,
    scope: Scope,
    sides: QuerySet[Side],
    own: QuerySet[Side],
    before: int | None,
) -> Figures:
    """`own` may leave out some of `sides`, which then count only for their characters."""
    batches = batches_of(oddsmaker, own)
    return Figures(
        tally=Tally.of(batches),
        distributions=distributions_of(viewer.campaign.rules, batches),
        by_session=SessionTallies()
        if scope.session
        else _by_session(viewer, oddsmaker, own, before),
        by_character=() if scope.character else _by_character(viewer, oddsmaker, sides),
        by_skill=_by_skill(viewer, oddsmaker, own) if scope.character and not scope.skill else (),
    )


def _by_session(
    viewer: Member, oddsmaker: Oddsmaker, sides: QuerySet[Side], before: int | None
) -> SessionTallies:
    """For the latest sessions, or for those whose numbers are under `before`."""
    played = played_sessions(viewer)
    if before is not None:
        played = played.filter(number__lt=before)
    found = list(played[: SESSIONS_AT_ONCE + 1])
    sessions = found[:SESSIONS_AT_ONCE]
    sides = sides.filter(roll__session__in=sessions)
    tally = tallies_by("roll__session", oddsmaker, sides)
    return SessionTallies(
        tuple(
            NamedTally(str(each.id), str(each), tally.get(each.id, Tally())) for each in sessions
        ),
        earlier=sessions[-1].number if len(found) > len(sessions) else None,
    )


def _by_character(
    viewer: Member, oddsmaker: Oddsmaker, sides: QuerySet[Side]
) -> tuple[NamedTally, ...]:
    """For each of the party who made a test."""
    party = list(known_characters(viewer).filter(is_npc=False))
    tally = tallies_by("character", oddsmaker, sides.filter(character__in=party))
    return tuple(NamedTally(str(c.id), c.name, tally[c.id]) for c in party if c.id in tally)


def _by_skill(
    viewer: Member, oddsmaker: Oddsmaker, sides: QuerySet[Side]
) -> tuple[NamedTally, ...]:
    tally = tallies_by("skill", oddsmaker, sides)
    skills = skills_with(viewer, *tally).values()
    return tuple(NamedTally(s.key, s.name, tally[s.key]) for s in skills if s.key in tally)


def _stops(oddsmaker: Oddsmaker, opposing: QuerySet[Side]) -> Tally:
    """Here a second side succeeds whenever the first does not, so a draw is a success too."""
    theirs = Tally.of(batches_of(oddsmaker, opposing, as_stored=True))
    stops, due = theirs.tests - theirs.successes, theirs.tests - theirs.expected
    return replace(theirs, successes=stops, expected=due, lift=-theirs.lift)
