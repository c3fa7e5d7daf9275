"""Making and keeping clocks, and moving them by hand. `clock_feeding` moves them by rolls."""

from collections.abc import Collection, Mapping
from datetime import timedelta
from typing import TypedDict, Unpack
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import TextChoices

from campaigns.actions.checks import clean_name, clean_number
from campaigns.actions.locking import GMS, locked
from campaigns.actions.tools import tool_use
from campaigns.models import Campaign, Member
from scenes.access.clocks import get_clock, see_clock
from scenes.clocks.effects import hide_on_cards
from scenes.clocks.feeders import feeders_of
from scenes.clocks.ledger import clock_announce, move_add, move_change
from scenes.models import Clock, ClockMove
from scenes.models.clocks import CLOCKS_TOOL, MOST_CLOCKS, MOST_SEGMENTS, MOST_TESTS

USUAL_SIZE = 6
# A press that is taken back this soon was a slip, and leaves no line in the log.
SLIP = timedelta(minutes=2)


class Settings(TypedDict, total=False):
    name: str
    size: int
    filled: int
    shape: str
    secret: bool
    fills_with: str
    worth: Mapping[str, int]
    tests: Collection[str]
    rolled_by: str


def clock_create(*, actor: Member, **settings: Unpack[Settings]) -> Clock:
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        if campaign.clocks.count() >= MOST_CLOCKS:
            raise ValidationError(
                f"A campaign has at most {MOST_CLOCKS} clocks. Delete one that you have put away."
            )
        now = campaign.clock
        clock = Clock(campaign=campaign, size=USUAL_SIZE, brought_at=now, fed_since=now)
        _set(campaign, clock, Settings(name="") | settings)
        clock.save()
        tool_use(campaign, CLOCKS_TOOL)
        if filled := settings.get("filled"):
            move_add(actor, clock, ClockMove.How.HAND, filled)
        clock_announce(actor, clock)
        return clock


def clock_update(*, actor: Member, clock_id: UUID, **settings: Unpack[Settings]) -> Clock:
    """What earlier rolls earned stays as it is, until they are amended."""
    with locked(actor, GMS) as actor:
        clock = get_clock(actor, clock_id)
        before, was_open = see_clock(clock), not clock.secret
        _set(actor.campaign, clock, settings)
        held = min(clock.filled, clock.size)
        steps = settings.get("filled", held) - held
        if steps or clock.size != before.size:
            move_add(actor, clock, ClockMove.How.HAND, steps)
        clock.save()
        if was_open and clock.secret:
            hide_on_cards(clock)
        if see_clock(clock) != before:  # What feeds it is on nobody's table.
            clock_announce(actor, clock, was_open=was_open)
        return clock


def clock_move(*, actor: Member, clock_id: UUID, steps: int) -> Clock:
    """Fill or empty some segments, as far as there is room."""
    with locked(actor, GMS) as actor:
        clock = get_clock(actor, clock_id)
        require_in_play(clock)
        steps = max(-clock.filled, min(clean_steps(steps), clock.size - clock.filled))
        if not steps:
            raise ValidationError(f"{clock} is already {'full' if clock.filled else 'empty'}.")
        last = clock.moves.order_by("id").last()
        if last and _was_a_slip(last, steps, actor.campaign):
            move_change(actor, last, 0)
        else:
            move_add(actor, clock, ClockMove.How.HAND, steps)
        return clock


def clock_put_away(*, actor: Member, clock_id: UUID) -> Clock:
    """Take it off the table. No new roll feeds it there."""
    with locked(actor, GMS) as actor:
        clock = get_clock(actor, clock_id)
        if not clock.put_away:
            clock.put_away = True
            clock.save(update_fields=["put_away"])
            clock_announce(actor, clock)
        return clock


def clock_bring_back(*, actor: Member, clock_id: UUID) -> Clock:
    """Make it the table's latest, whether it was put away or only crowded out."""
    with locked(actor, GMS) as actor:
        clock = get_clock(actor, clock_id)
        if clock.put_away:
            clock.fed_since = actor.campaign.clock
        clock.put_away, clock.brought_at = False, actor.campaign.clock
        clock.save(update_fields=["put_away", "brought_at", "fed_since"])
        clock_announce(actor, clock)
        return clock


def clock_delete(*, actor: Member, clock_id: UUID) -> None:
    """Its lines stay in the log."""
    with locked(actor, GMS) as actor:
        clock = get_clock(actor, clock_id)
        clock_announce(actor, clock)
        clock.delete()


def require_in_play(clock: Clock) -> None:
    if clock.put_away:
        raise ValidationError(f"{clock} has been put away. Bring it back first.")


def clean_steps(steps: int) -> int:
    if not clean_number("steps", steps, -MOST_SEGMENTS, MOST_SEGMENTS):
        raise ValidationError({"steps": "Give a number other than 0."})
    return steps


def _was_a_slip(move: ClockMove, steps: int, campaign: Campaign) -> bool:
    is_reversed = move.how == ClockMove.How.HAND and move.steps == -steps
    if not is_reversed or campaign.clock - move.created_at >= SLIP:
        return False
    # An amended roll may have left it without room since, and then taking it back moves too little.
    previous = move.clock.moves.filter(id__lt=move.id).order_by("id").last()
    return min(previous.filled if previous else 0, move.size) == move.filled + steps


def _set(campaign: Campaign, clock: Clock, settings: Settings) -> None:
    """All but `filled`, which is only checked, as it takes a move."""
    feeding = {*clock.tests}, clock.rolled_by
    clock.name = clean_name(settings.get("name", clock.name))
    clock.secret = settings.get("secret", clock.secret)
    clock.size = clean_number("size", settings.get("size", clock.size), 1, MOST_SEGMENTS)
    clean_number("filled", settings.get("filled", 0), 0, clock.size)
    clock.shape = _one_of(Clock.Shape, "shape", settings.get("shape", clock.shape))
    fills_with = settings.get("fills_with", clock.fills_with)
    clock.fills_with = _one_of(Clock.FillsWith, "fills_with", fills_with)
    rolled_by = settings.get("rolled_by", clock.rolled_by)
    clock.rolled_by = _one_of(Clock.RolledBy, "rolled_by", rolled_by)
    if "worth" in settings:
        clock.worth = _clean_worth(campaign, settings["worth"])
    if "tests" in settings:
        clock.tests = _clean_tests(campaign, settings["tests"], kept=clock.tests)
    if feeding != ({*clock.tests}, clock.rolled_by):
        clock.fed_since = campaign.clock


def _one_of(choices: type[TextChoices], field: str, value: str) -> str:
    if value not in choices.values:
        raise ValidationError({field: f"Choose one of: {', '.join(choices.values)}."})
    return value


def _clean_worth(campaign: Campaign, worth: Mapping[str, int]) -> dict[str, int]:
    known = campaign.rules.outcomes_without_hits
    if not worth.keys() <= {*known}:
        raise ValidationError({"worth": f"The outcomes to choose from are: {', '.join(known)}."})
    return {
        key: clean_number(f"worth.{key}", steps, -MOST_SEGMENTS, MOST_SEGMENTS)
        for key, steps in worth.items()
    }


def _clean_tests(campaign: Campaign, tests: Collection[str], kept: list[str]) -> list[str]:
    """One that has since left the campaign may stay."""
    named = list(dict.fromkeys(tests))
    if len(named) > MOST_TESTS:
        raise ValidationError({"tests": f"A clock names at most {MOST_TESTS} tests."})
    if unknown := {*named} - {*kept, *feeders_of(campaign)}:
        raise ValidationError({"tests": f"This campaign has no test “{min(unknown)}”."})
    return named
