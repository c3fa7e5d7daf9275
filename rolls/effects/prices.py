"""The money that a haggle moves, and the gift that may come with it."""

from collections.abc import Iterator
from typing import NamedTuple

from campaigns.actions.counters import counter_shift
from campaigns.actions.sheets import SheetEdit, sheet_save
from campaigns.models import Character, Member
from campaigns.systems.prices import brings_gift
from rolls.effects.causes import by_roll
from rolls.effects.kinds import EffectKind, Offer
from rolls.models import Effect, Roll
from rolls.pipeline.versions import Version

PRICE, GIFT = "price", "gift"
GIFT_PREFIX = "Gift: "


class Purse(NamedTuple):
    character: Character
    sign: int  # 1 for the seller, and −1 for the buyer.


def purses_of(roll: Roll) -> list[Purse]:
    """Whose money moves. Nobody counts a shopkeeper's, unless no player's character is there."""
    sides = [side for side in roll.side_list if side.character and not side.is_npc]
    return [
        Purse(side.character, 1 if roll.selling == (side.position == 0) else -1)
        for side in sides or roll.side_list[:1]
        if side.character
    ]


def gift_is_due(roll: Roll) -> bool:
    if "price" not in roll.chart or roll.effects_of(GIFT):
        return False
    return brings_gift(roll.rules, roll.chart, roll.outcome)


class PriceEffects(EffectKind):
    """`character`'s `counter` moved by `amount`, and that of `toward` the other way.

    `basis` is how far the card said that it should.
    """

    def offers(self, viewer: Member, roll: Roll) -> Iterator[Offer]:
        if viewer.is_gm and (deal := roll.deal) and not roll.effects_of(PRICE):
            for purse in purses_of(roll)[:1]:
                verb = "Receive" if purse.sign > 0 else "Pay"
                yield Offer(f"{verb} {deal.agreed}…", PRICE, opens_dialog=True)

    def is_open(self, effect: Effect) -> bool:
        return True

    def follows(self, effect: Effect, roll: Roll, before: Version) -> bool:
        deal, purses = roll.deal, purses_of(roll)
        paid_by = list(filter(None, [effect.character_id, effect.toward_id]))
        if not deal or [purse.character.id for purse in purses] != paid_by:
            return False
        return effect.basis == purses[0].sign * deal.agreed

    def undo(self, actor: Member, effect: Effect) -> None:
        if effect.counter not in actor.campaign.counters_by_key:
            return
        cause = by_roll(effect.roll_id, undoing=True)
        for character, back in (effect.character, -effect.amount), (effect.toward, effect.amount):
            if character:
                counter_shift(
                    actor, character, effect.counter, back, stop_at_bound=True, cause=cause
                )

    def is_whole(self, effect: Effect) -> bool:
        return effect.character_id is not None


class GiftEffects(EffectKind):
    """If it has a `character`, it was added to their gear as a line of its own."""

    def offers(self, viewer: Member, roll: Roll) -> Iterator[Offer]:
        if viewer.is_gm and gift_is_due(roll):
            yield Offer("What is the Gift?", GIFT, opens_dialog=True)

    def is_open(self, effect: Effect) -> bool:
        return True

    def follows(self, effect: Effect, roll: Roll, before: Version) -> bool:
        is_theirs = effect.character_id in (None, roll.side_list[0].character_id)
        return is_theirs and brings_gift(roll.rules, roll.chart, roll.outcome)

    def undo(self, actor: Member, effect: Effect) -> None:
        """A line that someone has rewritten since is theirs, and stays."""
        if not (character := effect.character):
            return
        character.refresh_from_db()
        character.campaign = actor.campaign
        latest_first = character.gear.split("\n")[::-1]
        if (gift := effect.description.removeprefix(GIFT_PREFIX)) in latest_first:
            latest_first.remove(gift)
            edit = SheetEdit(gear="\n".join(latest_first[::-1]))
            sheet_save(actor, character, edit, cause=by_roll(effect.roll_id, undoing=True))
