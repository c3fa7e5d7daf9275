"""Works out all that follows from a roll's dice and terms."""

from dataclasses import replace

from campaigns.text import fold
from engine.dice import Draw
from rolls.access.visibility import words_of
from rolls.models import Roll
from rolls.pipeline.amounts import worked_amount


def settle(roll: Roll, draw: Draw | None = None) -> None:
    """Set every derived field of a roll and its sides, without saving.

    `draw` is for dice that its amount now takes and has never had.
    """
    rules, sides = roll.rules, roll.side_list
    throws = [side.throw for side in sides]
    result = as_rolled = rules.resolve(roll.setup, roll.chart, throws)
    if any(throw.luck for throw in throws):
        as_rolled = rules.resolve(roll.setup, roll.chart, [replace(t, luck={}) for t in throws])
    for side, throw, numbers in zip(sides, throws, result.numbers, strict=True):
        side.numbers = numbers
        side.added_faces = rules.added_faces(roll.setup, throw) or None
        side.dice_veiled = rules.dice_tell(roll.setup, throw)

    roll.outcome = roll.ruling or result.outcome
    roll.success = rules.outcomes[roll.outcome].success if roll.outcome else None
    roll.margin, roll.verdict = result.margin, result.verdict
    forfeits = roll.success is False and (roll.ruling or not rules.failures_have_amounts)
    roll.amount = None if forfeits else result.amount
    if roll.amount_throw:
        worked = worked_amount(roll, draw)
        roll.amount = worked.total if worked else None
    roll.dice_outcome = as_rolled.outcome
    roll.odds_key = rules.odds_key(roll.setup, throws)
    roll.players = sorted({side.player_id for side in sides if side.player_id})
    index(roll)


def index(roll: Roll) -> None:
    """Set the search text: what anyone who knows of the roll may find, and what only GMs may."""
    words = [(text, is_open) for text, is_open in words_of(roll) if text]
    roll.search_open = fold("\n".join(text for text, is_open in words if is_open))
    roll.search_secret = fold("\n".join(text for text, is_open in words if not is_open))
