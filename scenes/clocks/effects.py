"""A roll's progress on a clock, as a kind of effect. The caller holds the campaign's lock.

The move in the ledger is what counts. The effect is its line on the card, with the GM's Undo.
"""

from collections.abc import Iterator

from django.db.models import F

from campaigns.models import Member
from campaigns.systems.values import signed
from rolls.actions.amending import sides_sharing_dice
from rolls.actions.effects import effect_store
from rolls.effects.following import mark_undone
from rolls.effects.kinds import EffectKind, Offer
from rolls.models import Audience, Effect, Roll
from rolls.pipeline.versions import Version, version
from scenes.clocks.feeders import names_for
from scenes.clocks.ledger import move_add, move_change
from scenes.clocks.worth import feeding_side, worth_of
from scenes.models import Clock, ClockMove
from scenes.models.clocks import CLOCKS_TOOL

CLOCK_EFFECT = "clock"
OFFER = Offer("Clock…", "clock", opens_dialog=True, quiet=True)
How = ClockMove.How


class ClockEffects(EffectKind):
    """`subject` is the clock, and `basis` what the roll is worth to it, or None for a typed number.

    `amount` is 1 while everyone sees both the clock and all of the roll, and so this line too.
    """

    settles_the_roll = False

    def offers(self, viewer: Member, roll: Roll) -> Iterator[Offer]:
        if viewer.is_gm and CLOCKS_TOOL in viewer.campaign.tools_used:
            yield OFFER

    def is_open(self, effect: Effect) -> bool:
        return bool(effect.amount)

    def follows(self, effect: Effect, roll: Roll, before: Version) -> bool:
        """`apply_unasked` works it out again, unless the number was the GM's own."""
        is_typed = effect.basis is None
        return not is_typed or super().follows(effect, roll, before)

    def apply_unasked(self, actor: Member, roll: Roll, before: Version | None) -> None:
        if CLOCKS_TOOL not in actor.campaign.tools_used or (before and _reads_alike(roll, before)):
            return
        if roll.replaces_id and not before:  # A reroll takes the other's place in each ledger.
            ClockMove.objects.filter(roll=roll.replaces_id).update(roll=roll)
        if roll.audience != Audience.EVERYONE:
            for effect in roll.effects_of(CLOCK_EFFECT):
                effect.amount = 0
                effect.save(update_fields=["amount"])
        moves = list(roll.clock_moves.select_related("clock")) if before or roll.replaces_id else []
        for move in moves:
            _follow(actor, roll, move)
        for clock in _fed_by(roll, besides=moves):
            if steps := worth_of(clock, roll):
                note_on_card(actor, roll, move_add(actor, clock, How.FED, steps, roll))

    def undo(self, actor: Member, effect: Effect, *, for_good: bool = False) -> None:
        moves = ClockMove.objects.filter(roll=effect.roll_id, clock=effect.subject)
        if move := moves.select_related("clock").first():
            move.taken_back = for_good or move.how == How.TYPED
            move_change(actor, move, 0)

    def undo_by_hand(self, actor: Member, effect: Effect) -> None:
        self.undo(actor, effect, for_good=True)

    def is_whole(self, effect: Effect) -> bool:
        return effect.subject is not None


def effect_on(roll: Roll, clock: Clock) -> Effect | None:
    return next((each for each in roll.effects_of(CLOCK_EFFECT) if each.subject == clock.id), None)


def note_on_card(actor: Member, roll: Roll, move: ClockMove) -> None:
    effect = effect_on(roll, move.clock) or Effect(kind=CLOCK_EFFECT, subject=move.clock_id)
    if effect.pk and move.how == How.FED and not move.steps:
        mark_undone(actor, roll, effect)
    elif move.steps or move.how != How.FED:
        is_secret = move.secret or move.clock.secret
        effect.amount = int(not is_secret and roll.audience == Audience.EVERYONE)
        effect.basis = None if move.how == How.TYPED else move.steps
        effect.description = f"{move.clock} {signed(move.steps) if move.steps else 'unchanged'}"
        if effect.pk:
            effect.save()
        else:
            effect_store(actor, roll, effect)


def hide_on_cards(clock: Clock) -> None:
    Effect.objects.filter(kind=CLOCK_EFFECT, subject=clock.id).update(amount=0)


def _reads_alike(roll: Roll, before: Version) -> bool:
    """As after a new label, or a move to another session."""
    return {**version(roll), "label": before["label"], "session": before["session"]} == before


def _follow(actor: Member, roll: Roll, move: ClockMove) -> None:
    clock, is_fed = move.clock, move.how == How.FED
    if move.taken_back or (is_fed and _would_tell(clock, roll)):
        return
    if move.how != How.TYPED:
        # A roll from before the clock's tests were last chosen is not held to them.
        lapsed = is_fed and move.created_at >= clock.fed_since and not _feeds(clock, roll)
        move_change(actor, move, 0 if lapsed else worth_of(clock, roll))
    note_on_card(actor, roll, move)


def _fed_by(roll: Roll, besides: list[ClockMove]) -> list[Clock]:
    """A full clock has done its work, so no new roll sets it back."""
    names = {name for side in roll.side_list for name in names_for(roll, side)}
    if not names:
        return []
    waiting = Clock.objects.filter(
        campaign=roll.campaign_id,
        put_away=False,
        filled__lt=F("size"),
        fed_since__lte=roll.created_at,
        tests__overlap=list(names),
    ).exclude(id__in=[move.clock_id for move in besides])
    return [
        clock
        for clock in waiting.order_by("brought_at")
        if not _would_tell(clock, roll) and _feeds(clock, roll)
    ]


def _would_tell(clock: Clock, roll: Roll) -> bool:
    return not clock.secret and roll.audience != Audience.EVERYONE


def _feeds(clock: Clock, roll: Roll) -> bool:
    """One throw against several opponents is several rolls, and counts once."""
    side = feeding_side(clock, roll)
    if side is None or not roll.opposed:
        return side is not None
    others = sides_sharing_dice(side).values("roll")
    return not clock.moves.filter(roll__in=others).exclude(steps=0).exists()
