"""Works out all that follows from a roll's dice and terms."""

from dataclasses import replace

from campaigns.text import fold
from rolls.models import Audience, Roll


def settle(roll: Roll) -> None:
    """Set every derived field of a roll and its sides, without saving."""
    rules, sides = roll.rules, roll.side_list
    throws = [side.throw for side in sides]
    result = as_rolled = rules.resolve(roll.setup, roll.chart, throws)
    if any(throw.luck for throw in throws):
        as_rolled = rules.resolve(roll.setup, roll.chart, [replace(t, luck={}) for t in throws])
    for side, numbers in zip(sides, result.numbers, strict=True):
        side.numbers = numbers

    roll.outcome = roll.ruling or result.outcome
    roll.success = rules.outcomes[roll.outcome].success if roll.outcome else None
    roll.margin, roll.verdict = result.margin, result.verdict
    roll.amount = None if roll.success is False else result.amount
    roll.dice_outcome = as_rolled.outcome
    roll.odds_key = rules.odds_key(roll.setup, throws)
    roll.players = sorted({side.player_id for side in sides if side.player_id})
    index(roll)


def index(roll: Roll) -> None:
    """Set the search text, split as `roll_view.see` splits what players see from what GMs see."""
    words = [(roll.label, True), (roll.trick, True), (roll.scene, True)]
    blind, veiled = roll.audience == Audience.BLIND, roll.audience == Audience.OUTCOME
    words.append((roll.against_name, not blind and (roll.against_known or not veiled)))
    words += [(note.text, not blind) for note in roll.note_list]
    for side in roll.side_list:
        if blind:
            # Between two players, each sees only their own side, so neither is open to both.
            name_open = test_open = roll.players == [side.player_id]
        else:
            name_open, test_open = side.name_known or not veiled, not (side.is_npc and veiled)
        words += [(side.name, name_open), (side.tested, test_open)]
    roll.search_open = fold("\n".join(text for text, is_open in words if text and is_open))
    roll.search_secret = fold("\n".join(text for text, is_open in words if text and not is_open))
