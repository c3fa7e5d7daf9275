"""Money coming and going, whole or not at all. The caller holds the lock."""

from django.core.exceptions import ValidationError

from campaigns.actions.counters import counter_shift
from campaigns.actions.sheets import counter_in
from campaigns.models import Campaign, Character, Member
from campaigns.sheets.causes import Cause
from campaigns.sheets.counters import COUNTER_SIZE, Counter
from campaigns.systems.values import number
from scenes.access.items import Holder
from scenes.access.stash import movable_counters
from scenes.belongings.journals import note_change
from scenes.models import StashMoney


def checked_money(actor: Member, key: str) -> Counter:
    movable = movable_counters(actor)
    if counter := next((each for each in movable if each.key == key), None):
        return counter
    keys = ", ".join(each.key for each in movable)
    advice = f"Choose one of: {keys}." if keys else "A GM can put some in the stash to make it so."
    raise ValidationError({"counter": f"That counter is not money. {advice}"})


def money_shift(actor: Member, holder: Holder, counter: Counter, amount: int, cause: Cause) -> None:
    if holder:
        _require_room(holder, counter, amount)
        counter_shift(actor, holder, counter.key, amount, cause=cause)
    else:
        stash_shift(actor, counter.key, amount, cause.words)


def stash_shift(actor: Member, key: str, amount: int, reason: str = "") -> None:
    """Add a signed amount. Every member reads the reason."""
    campaign = actor.campaign
    counter, stored = counter_in(campaign, key), campaign.stash_money.filter(counter=key).first()
    held = stored or StashMoney(campaign=campaign, counter=key)
    before, held.amount = held.amount, held.amount + amount
    if held.amount < 0:
        raise _too_little("The stash", counter, before, -amount)
    if held.amount > COUNTER_SIZE:
        problem = f"The stash holds at most {COUNTER_SIZE:,} {counter.name}."
        raise ValidationError({"amount": problem})
    if not stored:  # What it held of a counter that has been removed went with that counter.
        campaign.stash_money.exclude(counter__in=campaign.counters_by_key).delete()
    held.save()
    note_change(actor, None, counter.name, before, held.amount, Cause(reason))


def stashed_counters(campaign: Campaign) -> list[str]:
    """So that a new counter does not inherit a removed one's money."""
    return list(campaign.stash_money.values_list("counter", flat=True))


def _require_room(character: Character, counter: Counter, amount: int) -> None:
    has, most = counter.value(character), character.maximums.get(counter.key, COUNTER_SIZE)
    if amount < 0 and has + amount < 0:
        raise _too_little(character.name, counter, has, -amount)
    if amount > 0 and has + amount > most:
        problem = f"{character}’s {counter.name} stops at {most:,}"
        raise ValidationError({"amount": f"{problem}, so there is room for {most - has:,} more."})


def _too_little(who: str, counter: Counter, has: int, wanted: int) -> ValidationError:
    problem = f"{who} has {number(has)} {counter.name}, which is {wanted - has} too little."
    return ValidationError({"amount": ValidationError(problem, code="too_little")})
