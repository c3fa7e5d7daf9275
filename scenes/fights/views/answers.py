"""How the fight's buttons and dialogs are answered. The stream tells every other screen."""

from collections.abc import Callable

from django.http import HttpResponse

from accounts.policies import PageRequest
from campaigns.models import Member
from rolls.live.dialogs import DIALOG
from rolls.live.patches import attempt, outcome_of
from rolls.table.panels import drawn_afresh
from scenes.fights.panel import FIGHT_PANEL


def as_it_stands(request: PageRequest, viewer: Member, failure: str = "") -> HttpResponse:
    """Close any dialog, and draw the panel again."""
    return outcome_of(
        request, viewer, failure, gone=[DIALOG], drawn=drawn_afresh(viewer, FIGHT_PANEL)
    )


def pressed(request: PageRequest, viewer: Member, action: Callable[[], object]) -> HttpResponse:
    return as_it_stands(request, viewer, attempt(action))
