"""Moving an award onto the sheets, or off them: all of it or none. The caller holds the lock."""

from django.core.exceptions import ValidationError

from campaigns.actions.sheets import SheetEdit, SheetUndoing, character_announce, sheet_change
from campaigns.models import Character, CharacterChange, Member
from campaigns.sheets.causes import UNDOING, Cause
from campaigns.sheets.counters import COUNTER_SIZE, Counter
from campaigns.systems.values import number
from scenes.access.awards import AWARD_CAUSE
from scenes.awards.sharing import Shares
from scenes.belongings.money import stash_shift
from scenes.models import Award

BATCH_SIZE = 200


def pay_out(actor: Member, award: Award, counter: Counter, shares: Shares) -> None:
    for character, amount in shares.items():
        has, most = counter.value(character), character.maximums.get(counter.key, COUNTER_SIZE)
        if has + amount > most:
            problem = f"{character}’s {counter.name} stops at {most:,}"
            room = f"so they have room for {most - has:,} more. Give less, or leave them out."
            raise ValidationError({"amount": f"{problem}, {room}"})
    _shift(actor, counter, shares, SheetEdit, Cause("", AWARD_CAUSE, award.id))
    if award.stashed:
        stash_shift(actor, counter.key, award.stashed, "Left over from an award")


def take_back(actor: Member, award: Award, counter: Counter, shares: Shares) -> None:
    for character, amount in shares.items():
        has = counter.value(character)
        if counter.bounded(character, has - amount) != has - amount or has - amount < -COUNTER_SIZE:
            raise ValidationError(
                f"{character} has {number(has)} {counter.name}, too little to give back "
                f"{amount:,}, so nothing was undone."
            )
    back = {character: -amount for character, amount in shares.items()}
    _shift(actor, counter, back, SheetUndoing, Cause(UNDOING, AWARD_CAUSE, award.id))
    if award.stashed:
        try:
            stash_shift(actor, counter.key, -award.stashed, "Undoing an award")
        except ValidationError:
            raise ValidationError(
                f"The stash no longer has the {award.stashed:,} {counter.name} that was left "
                "over, so nothing was undone. Put that back first."
            ) from None


def _shift(
    actor: Member, counter: Counter, shares: Shares, edit: type[SheetEdit], cause: Cause
) -> None:
    """As `counter_shift` does for one, in queries that do not grow with the party."""
    lines: list[CharacterChange] = []
    for character, amount in shares.items():
        total = {counter.key: counter.value(character) + amount}
        if change := sheet_change(actor, character, edit(counters=total), cause=cause):
            lines += change.log
            character_announce(character, public=change.is_public)
    CharacterChange.objects.bulk_create(lines, BATCH_SIZE)
    Character.objects.bulk_update(shares, ["counters", "peaks"], BATCH_SIZE)
