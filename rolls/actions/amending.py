"""The one way that a stored roll changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet

from accounts.registries import Registry
from campaigns import limits
from campaigns.actions.checks import clean_text
from campaigns.actions.events import event_for, event_store_once
from campaigns.models import Event, Member
from campaigns.systems import Rules
from campaigns.systems.base import draw_die
from campaigns.systems.values import Setup, Throw
from rolls.access.rolls import with_record
from rolls.actions.undoing import effects_undo
from rolls.models import Amendment, Audience, Roll, Side
from rolls.models.audiences import UNVEILED
from rolls.pipeline.amounts import read_amount_terms
from rolls.pipeline.building import name_trick
from rolls.pipeline.dice_checks import check_dice, dice_problem, refusing_the_impossible
from rolls.pipeline.results import settle
from rolls.pipeline.storing import introduce_npcs, roll_event
from rolls.pipeline.verdicts import watching_verdict
from rolls.pipeline.versions import Version, version
from rolls.specs import errors_of_side

SHARED_WITH_THE_DICE = (
    *("character", "player_id", "name", "is_npc", "name_known"),
    *("kind", "skill", "tested", "picks", "terms", "corrected_dice"),
)

# What else shows a roll. Each step gets it, and the event that tells of the change.
AFTER_AMENDING: Registry[Callable[[Roll, Event], None]] = Registry()


class NoChangeError(ValidationError):
    def __init__(self) -> None:
        super().__init__("That would change nothing.", code="no_change")


@contextmanager
def amending(actor: Member, roll: Roll, kind: Amendment.Kind, reason: str) -> Iterator[None]:
    """Store what the body does to a roll and its sides as one amendment.

    The caller holds the campaign's lock, read the roll under it, and has checked permission.
    """
    reason = clean_text("reason", reason, limits.LABEL_LENGTH)
    before, earlier_event = version(roll), roll_event(roll, Event.Kind.ROLL_CHANGE)
    players, involved = roll.players, _involved(roll)
    stored_sides = deepcopy([_columns(side) for side in roll.side_list])
    yield
    _require_fitting_dice(actor, roll, before)
    with refusing_the_impossible(veiled=not actor.is_gm and roll.audience not in UNVEILED):
        settle(roll, draw_die)
    after = version(roll)
    if after == before and _involved(roll) == involved:
        raise NoChangeError
    # Voiding is the way out of any roll. It cannot go on, as restoring stops at the limit.
    is_voiding = roll.voided and not before["voided"]
    if roll.revision >= limits.AMENDMENTS and not is_voiding:
        raise ValidationError(
            f"A roll has at most {limits.AMENDMENTS} amendments. A GM can still void it."
        )

    # The triggers insist on this order.
    roll.revision += 1
    roll.amendments.create(
        number=roll.revision,
        kind=kind,
        author=actor,
        created_at=actor.campaign.clock,
        reason=reason,
        before=before,
        after=after,
    )
    with watching_verdict(actor.campaign, roll.request_id):
        for side, stored in zip(roll.side_list, stored_sides, strict=True):
            if _columns(side) != stored:
                side.save()
        roll.save()
    introduce_npcs(roll)
    effects_undo(actor, roll, before)

    # Those who could see it before are told too, so that it leaves their screens.
    event = roll_event(roll, Event.Kind.ROLL_CHANGE)
    event.is_public |= earlier_event.is_public
    event.members = sorted({*event.members, *earlier_event.members})
    if roll.players == players and _same_to_the_blind(before, after):
        event.members = []
    event.save()
    for step in AFTER_AMENDING.values():
        step(roll, event)
    if roll.request_id:  # The GMs' view of the answers, side by side.
        kind_of_event = Event.Kind.REQUEST_CHANGE
        board = event_for(actor.campaign, kind_of_event, subject=roll.request_id, public=False)
        event_store_once(board)


def sides_sharing_dice(side: Side) -> QuerySet[Side]:
    """The sides of the other standing rolls that use this side's dice."""
    origin = side.carried_from_id or side.id
    sides = Side.objects.filter(Q(id=origin) | Q(carried_from=origin), roll__voided=False)
    return sides.exclude(id=side.id)


def sharing_dice(actor: Member, side: Side) -> list[tuple[Roll, Side]]:
    """Those sides, each with its whole roll. There may be hundreds, so ask once for a write."""
    origin = side.carried_from_id or side.id
    rolls = actor.campaign.rolls.filter(id__in=sides_sharing_dice(side).values("roll"))
    return [
        (roll, other)
        for roll in with_record(rolls.select_related("session").order_by("created_at"))
        for other in roll.side_list
        if origin in (other.id, other.carried_from_id)
    ]


def take_after(side: Side, other: Side) -> None:
    """Make a side agree with another that has the same dice."""
    is_new = side.character_id != other.character_id
    for name in SHARED_WITH_THE_DICE:
        setattr(side, name, getattr(other, name))
    if is_new:
        read_amount_terms(side.roll, side)
    shared = side.roll.rules.shared_luck_uses
    side.luck = side.luck | {use: value for use, value in other.luck.items() if use in shared}
    name_trick(side.roll)


def taking_other_dice(roll: Roll, before: Version) -> Iterator[Side]:
    """The sides whose dice no longer fit their terms and the setup."""
    rules = roll.rules
    for side, earlier in zip(roll.side_list, before["sides"], strict=True):
        then = before["setup"], Throw(earlier["terms"], earlier["dice"], earlier["luck"])
        now = roll.setup, side.throw
        if then == now:
            continue
        if side.typed:
            # Those that did not fit before are from rules that were not kept.
            if dice_problem(rules, *now) and not dice_problem(rules, *then):
                yield side
        elif rules.dice_vary and _faces(rules, *now) != _faces(rules, *then):
            yield side


def require_standing(roll: Roll) -> None:
    if roll.voided:
        raise ValidationError("This roll is void.")


def _columns(side: Side) -> list[object]:
    return [field.value_from_object(side) for field in side._meta.concrete_fields]


def _involved(roll: Roll) -> object:
    """A version has only names, and two characters may share one."""
    sides = [(side.character_id, side.player_id) for side in roll.side_list]
    return roll.against_id, roll.target_id, sides


def _require_fitting_dice(actor: Member, roll: Roll, before: Version) -> None:
    for side in taking_other_dice(roll, before):
        with errors_of_side(side.position):
            if side.typed:
                check_dice(roll.rules, roll.setup, side.throw)
            remedy = "Agree to one, and this roll is replaced." if actor.is_gm else "Ask a GM."
            problem = f"That would take other dice, so it is a reroll. {remedy}"
            raise ValidationError({"dice": ValidationError(problem, code="needs_reroll")})


def _faces(rules: Rules, setup: Setup, side: Throw) -> list[int] | None:
    try:
        return rules.side_faces(setup, side)
    except ValueError:  # Such as an 8 on what is now a d6.
        return None


def _same_to_the_blind(before: Version, after: Version) -> bool:
    def glimpse(each: Version) -> object:
        sides = [(side["name"], side["tested"]) for side in each["sides"]]
        return (
            each["audience"],
            each["label"],
            each["trick"],
            each["voided"],
            each["session"],
            sides,
        )

    return after["audience"] == Audience.BLIND and glimpse(before) == glimpse(after)
