"""Which sides count. The history asks the same, so that a bar opens just what it counted."""

from collections.abc import Collection
from typing import Literal
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from campaigns.models import Member
from campaigns.systems import GAMELESS
from rolls.access.rolls import visible_rolls
from rolls.access.visibility import Level, dice_shown, name_shown, sees_at_least, skill_shown
from rolls.models import Amendment, Side
from rolls.statistics.scope import Scope
from rolls.statistics.viewpoints import ACTING


def is_test(viewer: Member) -> Q:
    """One side for each throw in a test whose odds the viewer may know."""
    shown = sees_at_least(viewer, Level.ALL, "roll__") & ~Q(roll__odds_key="")
    # Luck is measured before any is spent, so a reroll that a point bought is no further test.
    rerolled = _rerolled_for_luck(viewer, Level.ALL)
    return _once(viewer, shown & ~Q(roll__in=[*rerolled.values()]) if rerolled else shown, rerolled)


def is_throw(viewer: Member) -> Q:
    """One side for each throw of the dice that the viewer may see."""
    return _once(viewer, dice_shown(viewer), _rerolled_for_luck(viewer, Level.OUTCOME))


def is_the_tables(viewer: Member, skill: str = "") -> Q:
    """The players' side of a roll. A contest within the party has none, as it evens out."""
    party = viewer.campaign.sides.filter(is_npc=False).exclude(character=None)
    if skill:
        party = party.filter(skill=skill)
    facing = party.filter(roll=OuterRef("roll")).exclude(position=OuterRef("position"))
    # Without a sheet, only a first side is the players': they type their opponents in too.
    is_theirs = Q(is_npc=False) & (Q(position=ACTING) | Q(character__isnull=False))
    return is_theirs & ~Q(Exists(facing))


def sides_in(viewer: Member, scope: Scope, counted: Q) -> QuerySet[Side]:
    sides = viewer.campaign.sides.filter(counted, scope.sides())
    return sides.filter(roll__session=scope.session) if scope.session else sides


def own_sides(viewer: Member, scope: Scope, sides: QuerySet[Side]) -> QuerySet[Side]:
    """Of a scope's sides, those whose luck is its own: the character's, or else the table's."""
    if scope.character:
        return sides
    return sides.filter(is_the_tables(viewer, scope.skill.key if scope.skill else ""))


def why_no_tests(viewer: Member, scope: Scope) -> Literal["hidden", "not_own", "none"]:
    """For a scope without `own_sides`."""
    if not viewer.is_gm and sides_in(viewer, scope, _is_hidden_test(viewer, scope)).exists():
        return "hidden"
    return "not_own" if sides_in(viewer, scope, is_test(viewer)).exists() else "none"


def _is_hidden_test(viewer: Member, scope: Scope) -> Q:
    """The viewer knows of it, but its numbers are kept from them."""
    known = sees_at_least(viewer, Level.THAT_THEY_ROLLED, "roll__") & name_shown(viewer)
    known &= Q(roll__voided=False)
    # Free dice are left out, as whether they had a target may be among what is hidden.
    hidden = known & ~sees_at_least(viewer, Level.ALL, "roll__") & ~Q(kind__in=GAMELESS)
    return hidden if scope.character and not scope.skill else hidden & skill_shown(viewer)


def _rerolled_for_luck(viewer: Member, level: Level) -> dict[UUID, UUID]:
    """The void rolls that count all the same, each with the roll that replaced it.

    Players spend points on bad throws, so without these the dice would look better than they were.
    """
    if not viewer.campaign.rules.luck_may_reroll:
        return {}
    rolls = visible_rolls(viewer, level).filter(
        voided=True, amendments__kind=Amendment.Kind.LUCK_REROLL
    )
    # What becomes of a replacement that is hidden since must not show in the counts.
    known = sees_at_least(viewer, Level.THAT_THEY_ROLLED, "replacement__")
    rolls = rolls.annotate(is_void=Q(known, replacement__voided=True))
    rerolled: dict[UUID, UUID] = {}
    for roll, replacement, is_void in rolls.values_list("id", "replacement", "is_void"):
        if not is_void or replacement in rerolled:  # The newest come first.
            rerolled[roll] = replacement
    return rerolled


def _once(viewer: Member, shown: Q, rerolled: Collection[UUID]) -> Q:
    stands = Q(roll__voided=False)
    if rerolled:
        stands |= Q(roll__in=list(rerolled))
    # Without the roll's campaign, PostgreSQL joins the whole site's rolls.
    standing = shown & Q(roll__campaign=viewer.campaign_id) & stands
    heirs = _heirs(viewer.campaign.sides.filter(standing))
    return standing & (Q(carried_from=None) | Q(id__in=heirs))


def _heirs(sides: QuerySet[Side]) -> list[UUID]:
    """Carried dice count once, for their thrower. If that is not among `sides`, these count.

    It may be hidden, or void after a reroll, and then the first side that carries them stands in.
    """
    # With EXISTS, PostgreSQL would read every side of the campaign to look up these few.
    thrower = Subquery(sides.filter(id=OuterRef("carried_from")).values("id"))
    orphans = sides.exclude(carried_from=None).alias(thrower=thrower).filter(thrower=None)
    first = orphans.order_by("carried_from", "roll__created_at").distinct("carried_from")
    return list(first.values_list("id", flat=True))
