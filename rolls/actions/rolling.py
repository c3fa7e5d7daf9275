"""Rolling on the spot. With the same `key`, each of these gives the same rolls back."""

from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Member
from campaigns.systems.picks import still_offered
from campaigns.systems.values import MODIFIER
from rolls.access.offers import can_repeat
from rolls.access.rolls import get_roll
from rolls.actions.free_dice import repeat_free
from rolls.actions.requests import store_request
from rolls.actions.submissions import rolls_written_at, submit
from rolls.models import Roll, Side
from rolls.pipeline.aiming import attacker_first
from rolls.pipeline.building import build_rolls, readings_of
from rolls.pipeline.checking import checked_request, controls_side
from rolls.pipeline.picking import fits_the_rules
from rolls.pipeline.sources import ROLL_SOURCES
from rolls.pipeline.storing import remember_habits, throw_and_store
from rolls.specs import Modifier, RollSpec, SideSpec


def roll_make(*, actor: Member, spec: RollSpec, key: str | None = None) -> list[Roll]:
    """Roll a test whose sides the actor controls: one roll, or one for each side or opponent."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if earlier := submit(actor, key, "roll", spec):
            return rolls_written_at(actor, earlier)
        return _roll(actor, spec)


def roll_repeat(*, actor: Member, roll_id: UUID, key: str | None = None) -> list[Roll]:
    """Make a new roll with the same choices as one of the actor's own, from today's sheets."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if earlier := submit(actor, key, "repeat", roll_id):
            return rolls_written_at(actor, earlier)
        roll = get_roll(actor, roll_id)
        if not can_repeat(actor, roll):
            raise PermissionDenied("You can repeat only a roll that you set up yourself.")
        if source := ROLL_SOURCES.get(roll.system):
            return [source(actor, roll, in_its_place=False)]
        if roll.is_free:
            return repeat_free(actor, roll)
        _require_listed_traits(roll)
        return _roll(actor, _spec_like(actor, roll))


def _roll(actor: Member, spec: RollSpec) -> list[Roll]:
    request = checked_request(actor, spec)
    for side in request.side_list:
        if not controls_side(actor, side):
            raise PermissionDenied(f"You do not play {side}.")
        side.confirm(actor)
    rolls = build_rolls(actor, request, request.side_list)
    if len(rolls) > 1:
        # The request is what holds several rolls together, to be seen side by side.
        request.closed_at = request.created_at
        store_request(request)
        for roll in rolls:
            roll.request = request
    throw_and_store(actor, rolls)
    remember_habits(rolls)
    return rolls


def _require_listed_traits(roll: Roll) -> None:
    readings = roll.test_rules.read_back_npc(roll.options, roll.setup)
    readings += (reading for side in roll.side_list for reading in readings_of(side))
    for trait in (reading.trait for reading in readings):
        if trait.key not in roll.campaign.traits.choices(trait.kind):
            raise ValidationError(
                f"{trait.name} is no longer on the sheets, so this cannot be rolled again."
            )


def _spec_like(actor: Member, roll: Roll) -> RollSpec:
    """Under today's rules, which may have dropped some of its choices."""
    campaign, picks = actor.campaign, (side.picks for side in roll.side_list)
    if not fits_the_rules(campaign, roll.options, *picks, opposed=roll.opposed):
        raise ValidationError("The rules have changed since this roll. Set it up afresh.")
    rules = campaign.rules.for_test(roll.options)

    def side_like(side: Side) -> SideSpec:
        terms = (term for term in side.terms if term["kind"] == MODIFIER)
        own = [term for term in terms if actor.is_gm or not term.get("by_gm")]
        modifiers = [Modifier(term["label"], term["value"]) for term in own]
        picks = still_offered(rules.side_picks(campaign.traits), side.picks)
        return SideSpec(side.character_id, side.name, picks, modifiers)

    sides = attacker_first(roll)
    return RollSpec(
        [side_like(side) for side in sides],
        opposed=roll.opposed,
        label=roll.label,
        audience=roll.audience,
        saved_test=roll.saved_test_id,
        against=roll.against_id,
        price=roll.price if roll.saved_test and "price" in roll.saved_test.chart else None,
        selling=roll.selling == (sides[0].position == 0),  # Either way, it is the first side's.
        target=roll.target_id,
        options=still_offered(rules.test_picks(campaign.traits), roll.options),
    )
