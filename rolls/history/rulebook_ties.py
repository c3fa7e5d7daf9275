"""How rolls and requests rely on a campaign's rulebook."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.db.models import Q

from campaigns.models import Campaign
from campaigns.rulebooks.ties import RulebookTie
from campaigns.rulebooks.wording import listed
from campaigns.systems.picks import clean_picks
from rolls.models import Amendment, Request


def _names_outcome(campaign: Campaign, key: str) -> bool:
    """As it stands, by its dice alone, or before an amendment. Free dice have their own."""
    rolls = campaign.rolls.filter(system=campaign.system)
    earlier = Amendment.objects.filter(roll__in=rolls.filter(revision__gt=0), before__outcome=key)
    return rolls.filter(Q(outcome=key) | Q(dice_outcome=key)).exists() or earlier.exists()


def _misfits(campaign: Campaign) -> Iterator[str]:
    waiting = campaign.requests.filter(closed_at=None).prefetch_related("sides__character")
    for request in waiting.order_by("created_at"):
        try:
            _check(campaign, request)
        except ValidationError as error:
            what = f"“{request.label}” " if request.label else ""
            who = listed(map(str, request.sides.all()))
            yield f"The open request {what}for {who} no longer fits. {error.messages[0]}"


def _check(campaign: Campaign, request: Request) -> None:
    rules, traits = campaign.rules.for_test(request.options), campaign.traits
    if not rules.has_tests or (request.opposed and not rules.can_be_opposed):
        raise ValidationError("The rulebook has no such test.")
    clean_picks(rules.test_picks(traits), request.options)
    picks = rules.side_picks(traits)
    for side in request.sides.all():
        clean_picks(picks, side.picks)


RULEBOOK_TIE = RulebookTie(_names_outcome, _misfits)
