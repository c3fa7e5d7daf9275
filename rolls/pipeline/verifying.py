"""Works every stored result out again, to find any that was not made or changed by the rules."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from itertools import chain
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Prefetch, prefetch_related_objects

from campaigns.inserting import new_row
from rolls.access.rolls import with_record
from rolls.access.visibility import searched_notes
from rolls.models import Amendment, Roll, Side
from rolls.pipeline.dice_checks import stored_dice_problem
from rolls.pipeline.results import settle
from rolls.pipeline.versions import Version, version

BATCH_SIZE = 500
DERIVED = (
    *("outcome", "success", "margin", "amount", "verdict", "dice_outcome", "odds_key"),
    "players",
)
SEARCHED = ("search_open", "search_secret")


def checked_rolls() -> Iterator[tuple[Roll, list[str]]]:
    """Every roll on the site, each with what is wrong with it."""
    batch = _batch(after=None)
    while batch:
        # A site may have more versions of rulebooks than a process keeps, so each is read in turn.
        for roll in sorted(batch, key=lambda roll: (roll.campaign_id, roll.rules_version)):
            yield roll, problems_of(roll) or list(_wrong_luck(roll))
        batch = _batch(after=batch[-1].id)


def _batch(after: UUID | None) -> list[Roll]:
    rolls = Roll.objects.filter(id__gt=after) if after else Roll.objects.all()
    is_outermost = not connection.in_atomic_block
    with transaction.atomic(), connection.cursor() as cursor:
        if is_outermost:  # One snapshot, or a roll amended meanwhile would not match its sides.
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        batch = list(with_record(rolls.select_related("session").order_by("id"))[:BATCH_SIZE])
        amendments = Prefetch("amendments", Amendment.objects.order_by("number"))
        prefetch_related_objects(batch, amendments, "campaign", "side_list__carried_from")
    return batch


def problems_of(roll: Roll) -> list[str]:
    return list(dict.fromkeys(problems_in(roll, roll.amendments.all())))


def problems_in(roll: Roll, amendments: Iterable[Amendment]) -> Iterator[str]:
    return _as_far_as_it_goes(_wrong_results(roll), _wrong_dice(roll), _history(roll, amendments))


def problems_in_history(roll: Roll, amendments: Iterable[Amendment]) -> Iterator[str]:
    """For a roll that has just been settled, and whose dice have been checked."""
    return _as_far_as_it_goes(_history(roll, amendments))


def _as_far_as_it_goes(*checks: Iterator[str]) -> Iterator[str]:
    try:
        yield from chain(*checks)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        yield f"it cannot be worked out: {error!r}"


def _history(roll: Roll, amendments: Iterable[Amendment]) -> Iterator[str]:
    """Reads the amendments once and in order, so they need not fit in memory together."""
    last, count = None, 0
    for count, amendment in enumerate(amendments, start=1):
        yield from _changed_dice(roll, amendment.before, is_first=count == 1)
        yield from _changed_amount_dice(amendment)
        yield from _broken_link(last, amendment)
        yield from _wrong_versions(roll, last) if last else ()
        last = amendment
    now = version(roll)
    yield from _changed_dice(roll, now, is_first=not count)
    yield from _loose_end(roll, now, last, count)
    yield from _wrong_versions(roll, last) if last else ()


def _wrong_luck(roll: Roll) -> Iterator[str]:
    """Apart from `problems_of`, because 0.1.0 stored such rolls and its archives must open."""
    for side in roll.side_list:
        if side.luck != (due := roll.rules.spent_luck(side.throw)):
            yield (
                f"side {side.position + 1} has the Luck {side.luck}, but its terms give {due}. "
                "Saving a correction of the roll puts that right"
            )


def _wrong_results(roll: Roll) -> Iterator[str]:
    if roll.system != roll.rules.key:
        yield f"it cannot be worked out: its campaign does not play “{roll.system}”"
    if roll.rules_version > roll.rules.version:
        yield f"its rules are version {roll.rules_version}, which is newer than this site’s"
    again = copy(roll)
    again.side_list = [copy(side) for side in roll.side_list]
    settle(again)
    # 0.1.0 put every note in the search text, however many there were.
    is_overfull = list(searched_notes(roll)) != [n for n in roll.note_list if not n.hidden_at]
    for name in DERIVED if is_overfull else DERIVED + SEARCHED:
        if (stored := getattr(roll, name)) != (expected := getattr(again, name)):
            yield f"{name} is {stored!r}, but should be {expected!r}"
    for side, other in zip(roll.side_list, again.side_list, strict=True):
        if side.numbers != other.numbers:
            yield f"side {side.position + 1} has {side.numbers}, but should have {other.numbers}"
        if side.added_faces != other.added_faces:
            yield f"side {side.position + 1} has other kinds of dice than its rules throw"
        if side.dice_veiled != other.dice_veiled:
            yield f"side {side.position + 1} has its dice hidden or shown against its rules"
    if len(roll.side_list) != (2 if roll.opposed else 1):
        yield "it has the wrong number of sides"


def _wrong_dice(roll: Roll) -> Iterator[str]:
    for side in roll.side_list:
        name = f"side {side.position + 1}"
        if stored_dice_problem(roll, side):
            yield f"{name} cannot have thrown {side.counted_dice}"
        if side.carried_from and side.dice != side.carried_from.dice:
            yield f"{name} does not have the dice that it carried over"


def _changed_dice(roll: Roll, then: Version, *, is_first: bool) -> Iterator[str]:
    for side in roll.side_list:
        # Typed dice can be corrected later, and a reroll carries such a correction from its start.
        must_hold = not side.typed or (is_first and not side.carried_from_id)
        if must_hold and then["sides"][side.position]["dice"] != side.dice:
            yield f"side {side.position + 1} has the dice {side.dice}, but its versions show others"


def _changed_amount_dice(amendment: Amendment) -> Iterator[str]:
    versions = amendment.before, amendment.after
    before, after = (each.get("amount_throw", {}).get("drawn", []) for each in versions)
    if after[: len(before)] != before:
        yield f"amendment {amendment.number} changes the dice that were drawn for its amount"


def _broken_link(earlier: Amendment | None, later: Amendment) -> Iterator[str]:
    if later.number != (due := earlier.number + 1 if earlier else 1):
        yield f"it has amendment {later.number} where it should have amendment {due}"
    if earlier and (differing := _differing(earlier.after, later.before)):
        yield f"amendment {later.number} does not follow from the one before: {differing}"


def _loose_end(roll: Roll, now: Version, last: Amendment | None, count: int) -> Iterator[str]:
    if count != roll.revision:
        yield f"it is at revision {roll.revision}, but the number of its amendments is {count}"
    if last and (differing := _differing(last.after, now)):
        yield f"it is not as its last amendment left it: {differing}"
    if not last and (roll.voided or roll.ruling):
        yield "it was voided or ruled on without an amendment"


def _wrong_versions(roll: Roll, amendment: Amendment) -> Iterator[str]:
    for when, stored in (("before", amendment.before), ("after", amendment.after)):
        if differing := _differing(stored, _worked_out(roll, stored)):
            yield f"the result {when} amendment {amendment.number} is wrong: {differing}"


def _worked_out(roll: Roll, stored: Version) -> Version:
    then = new_row(Roll, {"system": roll.system, "rules_version": roll.rules_version})
    then.campaign, then.chart, then.note_list = roll.campaign, roll.chart, []
    then.setup, then.ruling = stored["setup"], stored["ruling"]
    then.amount_throw = stored.get("amount_throw")
    then.side_list = [
        new_row(Side, {"terms": s["terms"], "dice": s["dice"], "luck": s["luck"]})
        for s in stored["sides"]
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
