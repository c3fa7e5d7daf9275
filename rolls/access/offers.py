"""What a viewer can do with a roll. Cards show these, and the actions check the same rules."""

from dataclasses import dataclass, replace
from uuid import UUID

from campaigns.access.characters import controls
from campaigns.models import Character, Member
from campaigns.systems.values import LuckUse, Outcome
from rolls.access.effects import is_settled
from rolls.access.visibility import Level
from rolls.effects.kinds import EFFECT_KINDS, Offer
from rolls.models import Audience, Effect, Roll, Side
from rolls.models.audiences import UNVEILED

RESULT_HIDDEN = (Audience.BLIND, Audience.GM)


@dataclass(frozen=True)
class LuckOffer:
    position: int
    character_id: UUID
    name: str
    use: LuckUse
    would_give: Outcome | None  # None when that rests on hidden numbers, or on new dice.


@dataclass(frozen=True)
class AttitudeChange:
    npc_id: UUID
    toward_id: UUID
    steps: int


@dataclass(frozen=True)
class Offers:
    luck: tuple[LuckOffer, ...] = ()
    effects: tuple[Offer, ...] = ()
    reveal: bool = False
    repeat: bool = False
    star: bool = False


NO_OFFERS = Offers()


def offers_for(viewer: Member, roll: Roll, level: Level) -> Offers:
    star = level >= Level.OUTCOME and viewer.user_id is not None and not viewer.campaign.archived_at
    if not viewer.can_play or roll.voided:
        return Offers(star=star)
    kinds = EFFECT_KINDS.values() if level >= Level.OUTCOME else ()
    return Offers(
        luck=_luck_offers(viewer, roll, level) if viewer.campaign.uses_luck else (),
        effects=tuple(offer for kind in kinds for offer in kind.offers(viewer, roll)),
        reveal=can_reveal(viewer, roll),
        repeat=can_repeat(viewer, roll),
        star=star,
    )


def can_reveal(viewer: Member, roll: Roll) -> bool:
    if viewer.is_gm:
        return roll.audience != Audience.EVERYONE
    if roll.listeners and roll.author_id != viewer.id:
        return False
    # A contest between two players is not one player's secret to tell.
    return roll.audience == Audience.PRIVATE and roll.players == [viewer.id]


def can_repeat(viewer: Member, roll: Roll) -> bool:
    """Only what the viewer set up alone: repeating a request would reuse the GM's numbers."""
    return roll.author_id == viewer.id and not roll.request_id and not roll.imported


def corrects_side(viewer: Member, roll: Roll, side: Side) -> bool:
    return viewer.is_gm or (entered_side(viewer, roll, side) and not left_to_gms(roll))


def entered_side(viewer: Member, roll: Roll, side: Side) -> bool:
    """Whether it is a side whose modifiers are the viewer's own."""
    return side.player_id == viewer.id and not roll.is_free


def left_to_gms(roll: Roll) -> str:
    """Why only a GM corrects this roll, if that is so."""
    if roll.audience not in UNVEILED:
        # Trying one modifier after another would find the hidden numbers.
        return "Some of this roll’s numbers are hidden, so only a GM can correct it."
    if is_settled(roll):
        return "A GM has applied this roll’s result, so only a GM can correct it."
    return ""


def amount_to_apply(roll: Roll) -> int:
    """Never below zero, or a feeble blow would heal."""
    return max(roll.counted_amount or 0, 0)


def possible_outcomes(roll: Roll) -> list[Outcome]:
    """Those that a GM may rule."""
    if not roll.odds_key:
        return []
    today = {} if roll.is_free else roll.campaign.rules.outcomes
    outcomes = (roll.rules.outcomes[key] for key in roll.rules.possible_outcomes(roll.odds_key))
    return [each for each in outcomes if not today.get(each.key, each).retired]


def spends_for(viewer: Member, roll: Roll, side: Side) -> bool:
    """Never on a result that the player cannot see: a missing point would tell them of it."""
    if side.character is None or side.is_npc or roll.audience in RESULT_HIDDEN:
        return False
    still_theirs = side.player_id == side.character.player_id
    return controls(viewer, side.character) and (still_theirs or roll.audience != Audience.PRIVATE)


def since_refill(roll: Roll) -> bool:
    """Whether today's Luck is for this roll. A reroll is as old as the first that it replaces."""
    refilled_at = roll.campaign.luck_refilled_at
    while not roll.imported and (refilled_at is None or roll.created_at >= refilled_at):
        if roll.replaces is None:
            return True
        roll = roll.replaces
    return False


def luck_refusal(viewer: Member, roll: Roll, character: Character) -> str | None:
    name = roll.campaign.rules.luck_name
    if not roll.campaign.uses_luck:
        return f"This campaign does not use {name}."
    if roll.voided:
        return "This roll is void."
    if roll.ruling:
        return "The GM has settled this roll."
    if is_settled(roll) and not viewer.is_gm:
        return f"A GM has applied this roll’s result, so only a GM can spend {name} on it."
    if not since_refill(roll):
        return f"{name} has been refilled since this roll was first made."
    if not character.luck:
        return f"{character} has no {name} left."
    return None


def luck_uses(roll: Roll, side: Side) -> list[LuckUse]:
    throws, veiled = [each.throw for each in roll.side_list], roll.audience not in UNVEILED
    return roll.rules.luck_uses_in(roll.setup, throws, side.position, roll.outcome, veiled=veiled)


def attitude_change(roll: Roll) -> AttitudeChange | None:
    """What the chart does to the NPC's attitude for this outcome, unless that is done."""
    steps = roll.chart.get("attitude", {}).get(roll.outcome)
    if not steps or roll.voided or roll.effects_of(Effect.ATTITUDE):
        return None
    acting, other = roll.side_list[0], roll.side_list[-1]
    npc_id = roll.against_id or (other.character_id if other.is_npc else None)
    if npc_id is None or acting.character_id is None or acting.is_npc:
        return None
    return AttitudeChange(npc_id, acting.character_id, steps)


def _luck_offers(viewer: Member, roll: Roll, level: Level) -> tuple[LuckOffer, ...]:
    return tuple(
        LuckOffer(
            side.position,
            side.character.id,
            side.name,
            use,
            _outcome_with(roll, side, use) if level is Level.ALL and not use.rerolls else None,
        )
        for side in roll.side_list
        if side.character
        and spends_for(viewer, roll, side)
        and not luck_refusal(viewer, roll, side.character)
        for use in luck_uses(roll, side)
    )


def _outcome_with(roll: Roll, side: Side, use: LuckUse) -> Outcome | None:
    throws = [each.throw for each in roll.side_list]
    throws[side.position] = replace(side.throw, luck={**side.luck, use.key: use.value})
    try:
        return roll.rules.outcomes[roll.rules.resolve(roll.setup, roll.chart, throws).outcome]
    except ValueError:  # Spending it will say why.
        return None
