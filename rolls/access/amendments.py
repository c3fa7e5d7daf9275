"""A roll's amendments, no more visible than the roll."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from campaigns.models import Member
from campaigns.systems import Rules
from campaigns.systems.values import Outcome, Throw, number
from rolls.access.visibility import Level, level_of
from rolls.models import Amendment, Audience, Roll
from rolls.pipeline.versions import Version


@dataclass(frozen=True)
class Change:
    what: str
    before: str
    after: str


@dataclass(frozen=True)
class SeenAmendment:
    number: int
    kind: str
    label: str
    author: str
    created_at: datetime
    reason: str
    outcome_before: Outcome | None
    outcome_after: Outcome | None
    changes: tuple[Change, ...]


def see_amendments(
    roll: Roll, viewer: Member, amendments: Iterable[Amendment] | None = None
) -> list[SeenAmendment]:
    """Oldest first. For many rolls, load the `amendments` with their authors together."""
    level = level_of(viewer, roll.audience, roll.told)
    if level < Level.OUTCOME or not roll.revision:
        return []
    if amendments is None:
        amendments = roll.amendments.select_related("author").order_by("number")
    return [_see(amendment, roll, viewer, level) for amendment in amendments]


def _see(amendment: Amendment, roll: Roll, viewer: Member, level: Level) -> SeenAmendment:
    rules, before, after = roll.rules, amendment.before, amendment.after
    # Revealing a roll must not name an NPC who was in it only while it was secret.
    was_seen = (
        level_of(viewer, before["audience"], roll.told_under(before["audience"])) is Level.ALL
    )
    names = {roll.against_name, "", *(side.name for side in roll.side_list)}
    in_full = level is Level.ALL and (was_seen or _names(before) | _names(after) <= names)
    changes = list(_changes(rules, before, after)) if in_full else []
    if viewer.is_gm:
        if before.get("target") != after.get("target"):
            changes.append(Change("Target", before.get("target", ""), after.get("target", "")))
        undone = (each for each in roll.undone_list if each.undone_at == amendment.created_at)
        changes += (Change("Applied", effect.description, "Undone") for effect in undone)
    return SeenAmendment(
        number=amendment.number,
        kind=amendment.kind,
        label=amendment.get_kind_display().replace(Rules.luck_name, rules.luck_name),
        author=amendment.author.name,
        created_at=amendment.created_at,
        # "The DL was Hard" is a likely reason, so reasons count among the GM's numbers.
        reason=amendment.reason if in_full or amendment.author_id == viewer.id else "",
        outcome_before=rules.outcomes.get(before["outcome"]),
        outcome_after=rules.outcomes.get(after["outcome"]),
        changes=tuple(changes),
    )


def _names(version: Version) -> set[str]:
    return {version["against"], *(side["name"] for side in version["sides"])}


def _changes(rules: Rules, before: Version, after: Version) -> Iterator[Change]:
    for (what, old), (_, new) in zip(_lines(rules, before), _lines(rules, after), strict=True):
        if old != new:
            yield Change(what, old, new)


def _lines(rules: Rules, version: Version) -> Iterator[tuple[str, str]]:
    yield "What for", version["label"] or version["trick"]
    yield "Against", f"{version['against']} {rules.describe(version['setup'])}".strip()
    deal = "Selling at" if version.get("selling") else "Buying at"
    yield "Price", f"{deal} {version['price']}" if "price" in version else ""
    yield "Audience", Audience(version["audience"]).label
    yield "Session", f"Session {version['session']}" if version["session"] else "Between sessions"
    amount = version["amount"] if "amount_throw" in version else None
    yield "Amount", "None" if amount is None else number(amount)
    for side in version["sides"]:
        throw = Throw(side["terms"], side["dice"], side["luck"])
        yield "Who", side["name"]
        yield side["name"] or "Dice", rules.working(version["setup"], throw, side["numbers"])
