"""How rolls and requests rely on a campaign's rulebook."""

from collections.abc import Iterator

from django.db.models import Q

from campaigns.models import Campaign
from campaigns.rulebooks.ties import RulebookTie
from campaigns.text import listed
from rolls.models import Amendment
from rolls.pipeline.picking import fits_the_rules


def _names_outcome(campaign: Campaign, key: str) -> bool:
    """As it stands, by its dice alone, or before an amendment. Free dice have their own."""
    rolls = campaign.rolls.filter(system=campaign.system)
    earlier = Amendment.objects.filter(roll__in=rolls.filter(revision__gt=0), before__outcome=key)
    return rolls.filter(Q(outcome=key) | Q(dice_outcome=key)).exists() or earlier.exists()


def _misfits(campaign: Campaign) -> Iterator[str]:
    waiting = campaign.requests.filter(closed_at=None).prefetch_related("sides__character")
    for request in waiting.order_by("created_at"):
        sides = request.sides.all()
        picks = [side.picks for side in sides]
        if not fits_the_rules(campaign, request.options, *picks, opposed=request.opposed):
            what = f"“{request.label}” " if request.label else ""
            who = listed(map(str, sides))
            yield f"The open request {what}for {who} no longer fits. Cancel it, and ask again."


RULEBOOK_TIE = RulebookTie(_names_outcome, _misfits)
