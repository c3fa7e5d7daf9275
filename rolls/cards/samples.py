"""Rolls that belong to no campaign and are never stored, to show what a game's cards look like."""

from collections.abc import Sequence
from uuid import UUID

from django.utils import timezone

from campaigns.systems import Rules, System
from campaigns.systems.free_dice import FREE_DICE
from campaigns.systems.picks import Picked, clean_picks
from campaigns.systems.sheets import Traits
from campaigns.systems.values import Setup, Term, Throw
from rolls.access.roll_view import SeenRoll
from rolls.access.side_view import SeenSide, dice_of
from rolls.access.visibility import Level
from rolls.models import Audience
from rolls.pipeline.dice_checks import check_dice

NO_ID = UUID(int=0)


def sample_test(
    system: System,
    options: Picked,
    terms: Sequence[Term],
    dice: Sequence[int] | None = None,
    *,
    who: str = "",
    title: str = "",
) -> SeenRoll:
    """An unopposed test. One that cannot be rolled raises `ValidationError` or `ValueError`."""
    rules = system.for_test(options)
    options = clean_picks(rules.test_picks(Traits(rules.starting_traits)), options)
    setup = rules.set_up(options, opposed=False, against=None, attitude=None)
    return sample_roll(rules, setup, terms, dice, who=who, title=title)


def sample_roll(
    rules: Rules,
    setup: Setup,
    terms: Sequence[Term] = (),
    dice: Sequence[int] | None = None,
    *,
    who: str = "",
    title: str = "",
) -> SeenRoll:
    """Without `dice`, they are drawn."""
    throw = Throw(terms, rules.draw_side(setup, terms) if dice is None else dice)
    check_dice(rules, setup, throw)
    result = rules.resolve(setup, {}, [throw])
    outcome = rules.outcomes.get(result.outcome)
    has_failed = outcome and not outcome.success
    (numbers,) = result.numbers
    working = rules.working(setup, throw, numbers)
    side = SeenSide(0, who, typed=False, working=working, **dice_of(rules, setup, throw))
    return SeenRoll(
        id=NO_ID,
        campaign_id=NO_ID,
        session_id=None,
        created_at=timezone.now(),
        level=Level.ALL,
        audience=Audience.EVERYONE,
        author=who,
        label=title,
        trick="",
        scene="",
        voided=False,
        imported=False,
        sides=(side,),
        outcome=outcome,
        text=outcome.text if outcome else "",
        difficulty=rules.describe(setup),
        difficulty_name=rules.difficulty_name,
        verdict=result.verdict,
        amount=None if has_failed and not rules.failures_have_amounts else result.amount,
        total=numbers.get("total") if rules.key == FREE_DICE.key else None,
        linked=False,
        stored=False,
    )
