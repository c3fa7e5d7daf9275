"""Checks that a test can end in one verdict, and tells the table when that comes or changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.actions.events import event_for, event_store_once
from campaigns.models import Campaign
from campaigns.systems.picks import Picked
from rolls.access.verdicts import SeenVerdict, decided, see_verdict
from rolls.models.verdicts import VERDICTS_TOOL, VerdictRule
from rolls.specs import RollSpec

VERDICT_EVENT = "verdict"


def checked_verdict(campaign: Campaign, spec: RollSpec, options: Picked) -> str:
    if not spec.verdict:
        return ""
    if spec.verdict not in VerdictRule.values:
        problem = f"Choose one of: {', '.join(VerdictRule.values)}."
    elif spec.opposed or len(spec.sides) < 2:
        problem = "One verdict takes at least two who roll together, and not against each other."
    elif spec.verdict == VerdictRule.HITS and not campaign.rules.counts_hits(options):
        problem = "This test has no Hits to add up."
    else:
        return spec.verdict
    raise ValidationError({"verdict": problem})


def verdict_announce(campaign: Campaign, request_id: UUID) -> None:
    """After a request has gained a roll or has closed, neither of which can hide its verdict."""
    if verdict := _read(campaign, request_id):
        _announce(campaign, verdict)


@contextmanager
def watching_verdict(campaign: Campaign, request_id: UUID | None) -> Iterator[None]:
    """Around the saving of an amendment. Those who saw the verdict before are told too."""
    before = _read(campaign, request_id)
    yield
    if before != (after := _read(campaign, request_id)):
        for verdict in filter(None, (before, after)):
            _announce(campaign, verdict)


def _announce(campaign: Campaign, verdict: SeenVerdict) -> None:
    event_store_once(event_for(campaign, VERDICT_EVENT, subject=verdict.id, public=verdict.is_open))


def _read(campaign: Campaign, request_id: UUID | None) -> SeenVerdict | None:
    if not (request_id and VERDICTS_TOOL in campaign.tools_used):
        return None
    row = decided(campaign).filter(id=request_id).first()
    return see_verdict(campaign, row) if row else None
