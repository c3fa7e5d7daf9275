"""JSON Lines, one object for each roll."""

from dataclasses import asdict

from django.core.serializers.json import DjangoJSONEncoder

from campaigns.systems.prices import Deal
from campaigns.systems.values import Outcome
from rolls.access.amendments import SeenAmendment
from rolls.access.side_view import SeenSide
from rolls.cards.dice import as_json
from rolls.history.exports.streaming import Batches, Chunks, ExportedRoll, Format
from rolls.pipeline.amounts import WorkedAmount


def _roll(entry: ExportedRoll) -> dict[str, object]:
    roll = entry.roll
    return {
        "id": roll.id,
        "time": entry.time,
        "campaign": entry.campaign,
        "session": entry.session.number if entry.session else None,
        "scene": roll.scene,
        "rolled_by": roll.author,
        "label": roll.label,
        "trick": roll.trick,
        "test": roll.test_key,
        "against": roll.against,
        "target": roll.target,
        "difficulty": roll.difficulty,
        "outcome": _key(roll.outcome),
        "success": roll.outcome.success if roll.outcome else None,
        "margin": roll.margin,
        "amount": roll.amount,
        "amount_roll": _amount_roll(roll.worked_amount) if roll.worked_amount else None,
        "deal": _deal(roll.deal) if roll.deal else None,
        "sides": [_side(side) for side in roll.sides],
        "text": roll.text,
        "audience": roll.audience,
        "voided": roll.voided,
        "replaces": roll.replaces_id,
        "stars": roll.stars,
        "notes": [{"author": n.author, "time": n.created_at, "text": n.text} for n in roll.notes],
        "amendments": [_amendment(amendment) for amendment in entry.amendments],
    }


def _side(side: SeenSide) -> dict[str, object]:
    return {
        "name": side.name,
        "character": side.character_id,
        "tested": side.tested,
        "terms": [{"label": term["label"], "value": term["value"]} for term in side.terms],
        "dice": side.dice,
        "thrown": [as_json(die) for die in side.shown_dice],
        "totals": side.totals,
        "typed": side.typed,
        "carried": side.carried,
        "luck": side.luck,
        "numbers": side.numbers,
        **side.number_fields,
        "working": side.working,
    }


def _amount_roll(worked: WorkedAmount) -> dict[str, object]:
    thrown = [as_json(die) for die in worked.shown_dice]
    return {"working": worked.working, "side": worked.side, "thrown": thrown, "typed": worked.typed}


def _deal(deal: Deal) -> dict[str, object]:
    return {name: getattr(deal, name) for name in ("label", "asked", "selling", "change", "agreed")}


def _amendment(amendment: SeenAmendment) -> dict[str, object]:
    return {
        "kind": amendment.kind,
        "author": amendment.author,
        "time": amendment.created_at,
        "reason": amendment.reason,
        "outcome_before": _key(amendment.outcome_before),
        "outcome_after": _key(amendment.outcome_after),
        "changes": [asdict(change) for change in amendment.changes],
    }


def _key(outcome: Outcome | None) -> str | None:
    return outcome.key if outcome else None


def _lines(batches: Batches) -> Chunks:
    encode = DjangoJSONEncoder(check_circular=False).encode
    for batch in batches:
        yield "".join(encode(_roll(entry)) + "\n" for entry in batch)


JSON_LINES = Format("jsonl", "application/jsonl; charset=utf-8", _lines)
