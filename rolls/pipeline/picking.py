"""Which picks count for a side. Stored ones may be from before the rules were last edited."""

from django.core.exceptions import ValidationError

from campaigns.models import Campaign
from campaigns.systems import System
from campaigns.systems.picks import Pick, Picked, clean_picks, still_offered
from campaigns.systems.sheets import SKILL
from rolls.models import Request, RequestSide


def rules_for(request: Request) -> System:
    return request.campaign.rules.for_test(request.options)


def picks_for(request: Request, entry: RequestSide) -> Picked:
    """An entry's own picks, on top of the saved test's. An opponent may use another skill."""
    picks: Picked = entry.picks
    if not request.saved_test:
        return picks
    saved: Picked = request.saved_test.picks
    offered = rules_for(request).side_picks(request.campaign.traits)
    traits = still_offered((pick for pick in offered if pick.needs_sheet), saved)
    if request.opposed and entry is not request.side_list[0]:
        if picks.get(SKILL) not in (None, saved.get(SKILL)):
            return picks
        saved = traits
    # One that names no trait leaves the skill to whoever rolls it.
    return {**saved, **picks, **({SKILL: saved.get(SKILL, "")} if traits else {})}


def opposing_picks(offered: list[Pick], first: Picked, own: Picked) -> dict[str, str]:
    """An opponent who names no trait tests what the first side does, in their own usual way."""
    of_traits = [pick for pick in offered if pick.needs_sheet]
    if still_offered(of_traits, own):
        return dict(own)
    if SKILL in first:
        of_traits = [pick for pick in of_traits if pick.key == SKILL or not pick.follows_skill]
    return {**still_offered(of_traits, first), **own}


def with_another_skill(offered: list[Pick], old: Picked, given: Picked) -> dict[str, str]:
    """The picks that went with the old skill give way to the new one's usual ones."""
    return {**still_offered((pick for pick in offered if not pick.follows_skill), old), **given}


def fits_the_rules(campaign: Campaign, options: Picked, *picks: Picked, opposed: bool) -> bool:
    """Whether a stored test can still be rolled. A choice that is gone is no hindrance."""
    rules, traits = campaign.rules.for_test(options), campaign.traits
    of_test, of_sides = rules.test_picks(traits), rules.side_picks(traits)
    try:
        clean_picks(of_test, still_offered(of_test, options))
        for each in picks:
            clean_picks(of_sides, still_offered(of_sides, each))
    except ValidationError:
        return False
    return rules.has_tests and (rules.can_be_opposed or not opposed)
