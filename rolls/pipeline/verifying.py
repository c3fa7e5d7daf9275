"""Works every stored result out again, to find any that was not made or changed by the rules."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from itertools import pairwise
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Prefetch, prefetch_related_objects

from rolls.access.rolls import with_record
from rolls.models import Amendment, Roll, Side
from rolls.pipeline.dice_checks import stored_dice_problem
from rolls.pipeline.results import settle
from rolls.pipeline.versions import Version, version

BATCH_SIZE = 500
DERIVED = (
    *("outcome", "success", "margin", "amount", "verdict", "dice_outcome", "odds_key"),
    *("players", "search_open", "search_secret"),
)


def checked_rolls() -> Iterator[tuple[Roll, list[str]]]:
    """Every roll on the site, each with what is wrong with it."""
    batch = _batch(after=None)
    while batch:
        yield from ((roll, problems_of(roll) or list(_wrong_luck(roll))) for roll in batch)
        batch = _batch(after=batch[-1].id)


def _batch(after: UUID | None) -> list[Roll]:
    rolls = Roll.objects.filter(id__gt=after) if after else Roll.objects.all()
    is_outermost = not connection.in_atomic_block
    with transaction.atomic(), connection.cursor() as cursor:
        if is_outermost:  # One snapshot, or a roll amended meanwhile would not match its sides.
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        batch = list(with_record(rolls.select_related("session").order_by("id"))[:BATCH_SIZE])
        amendments = Prefetch("amendments", Amendment.objects.order_by("number"))
        prefetch_related_objects(batch, amendments, "side_list__carried_from")
    return batch


def problems_of(roll: Roll) -> list[str]:
    amendments = list(roll.amendments.all())
    problems: list[str] = []
    try:
        problems += _wrong_results(roll)
        problems += _wrong_dice(roll, amendments)
        problems += _broken_chain(roll, amendments)
        for amendment in amendments:
            problems += _wrong_versions(roll, amendment)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        problems.append(f"it cannot be worked out: {error!r}")
    return problems


def _wrong_luck(roll: Roll) -> Iterator[str]:
    """Apart from `problems_of`, because 0.1.0 stored such rolls and its archives must open."""
    for side in roll.side_list:
        if side.luck != (due := roll.rules.spent_luck(side.throw)):
            yield (
                f"side {side.position + 1} has the Luck {side.luck}, but its terms give {due}. "
                "Saving a correction of the roll puts that right"
            )


def _wrong_results(roll: Roll) -> Iterator[str]:
    if roll.rules_version > roll.rules.version:
        yield f"its rules are version {roll.rules_version}, which is newer than this site’s"
    again = copy(roll)
    again.side_list = [copy(side) for side in roll.side_list]
    settle(again)
    for name in DERIVED:
        if (stored := getattr(roll, name)) != (expected := getattr(again, name)):
            yield f"{name} is {stored!r}, but should be {expected!r}"
    for side, other in zip(roll.side_list, again.side_list, strict=True):
        if side.numbers != other.numbers:
            yield f"side {side.position + 1} has {side.numbers}, but should have {other.numbers}"
        if side.added_faces != other.added_faces:
            yield f"side {side.position + 1} has other kinds of dice than its rules throw"
    if len(roll.side_list) != (2 if roll.opposed else 1):
        yield "it has the wrong number of sides"


def _wrong_dice(roll: Roll, amendments: Sequence[Amendment]) -> Iterator[str]:
    versions: list[Version] = [*(amendment.before for amendment in amendments), version(roll)]
    for side in roll.side_list:
        name = f"side {side.position + 1}"
        if stored_dice_problem(roll, side):
            yield f"{name} cannot have thrown {side.counted_dice}"
        if side.carried_from and side.dice != side.carried_from.dice:
            yield f"{name} does not have the dice that it carried over"
        # Typed dice can be corrected later, and a reroll carries such a correction from its start.
        must_hold = versions if not side.typed else [] if side.carried_from else versions[:1]
        if any(each["sides"][side.position]["dice"] != side.dice for each in must_hold):
            yield f"{name} has the dice {side.dice}, but its versions show others"


def _broken_chain(roll: Roll, amendments: Sequence[Amendment]) -> Iterator[str]:
    numbers = [amendment.number for amendment in amendments]
    if len(numbers) != roll.revision or numbers != list(range(1, len(numbers) + 1)):
        yield f"it is at revision {roll.revision}, but has the amendments {numbers}"
    for earlier, later in pairwise(amendments):
        if differing := _differing(earlier.after, later.before):
            yield f"amendment {later.number} does not follow from the one before: {differing}"
    if amendments and (differing := _differing(amendments[-1].after, version(roll))):
        yield f"it is not as its last amendment left it: {differing}"
    if not amendments and (roll.voided or roll.ruling):
        yield "it was voided or ruled on without an amendment"


def _wrong_versions(roll: Roll, amendment: Amendment) -> Iterator[str]:
    for when, stored in (("before", amendment.before), ("after", amendment.after)):
        if differing := _differing(stored, _worked_out(roll, stored)):
            yield f"the result {when} amendment {amendment.number} is wrong: {differing}"


def _worked_out(roll: Roll, stored: Version) -> Version:
    then = Roll(
        system=roll.system,
        rules_version=roll.rules_version,
        chart=roll.chart,
        setup=stored["setup"],
        ruling=stored["ruling"],
    )
    then.note_list = []
    then.side_list = [
        Side(terms=s["terms"], dice=s["dice"], luck=s["luck"]) for s in stored["sides"]
    ]
    settle(then)
    sides = zip(stored["sides"], then.side_list, strict=True)
    return {
        **stored,
        "outcome": then.outcome,
        "margin": then.margin,
        "amount": then.amount,
        "sides": [{**old, "numbers": side.numbers} for old, side in sides],
    }


def _differing(one: Mapping[str, object], other: Mapping[str, object]) -> str:
    return ", ".join(key for key in {**one, **other} if one.get(key) != other.get(key))
