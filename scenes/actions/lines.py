"""Short lines in the log. The caller holds the campaign's lock."""

from datetime import timedelta

from campaigns.actions.events import event_for
from campaigns.actions.tools import tool_use
from campaigns.models import GameSession, Member
from scenes.models import Line
from scenes.models.lines import LINE_LENGTH, LINES_TOOL

LINE_EVENT = "line"
# A write has a millisecond to itself, and its rolls take the first microseconds of that.
AFTER_THE_ROLLS = timedelta(microseconds=500)
BEFORE_THE_ROLLS = timedelta(microseconds=-100)


def line_write(
    actor: Member,
    text: str,
    *,
    secret: bool = False,
    heading: bool = False,
    before_rolls: bool = False,
) -> Line:
    """It follows this write's earlier lines and, unless told otherwise, all of its rolls."""
    campaign = actor.campaign
    tool_use(campaign, LINES_TOOL)
    start = campaign.clock + (BEFORE_THE_ROLLS if before_rolls else AFTER_THE_ROLLS)
    # Open lines count only their own kind, since a gap in their times would tell of a secret one.
    earlier = campaign.lines.filter(created_at__gte=start)
    place = (earlier if secret else earlier.filter(is_secret=False)).count()
    line = campaign.lines.create(
        session_id=campaign.live_session_id,
        scene=campaign.scene,
        created_at=start + timedelta(microseconds=place),
        text=text[:LINE_LENGTH],
        is_secret=secret,
        is_heading=heading,
    )
    _announce(actor, line)
    return line


def line_withdraw(actor: Member, line: Line) -> None:
    _announce(actor, line)
    line.delete()


def lines_release(session: GameSession) -> None:
    """Its start has been undone, so they were written between sessions."""
    Line.objects.filter(session=session).update(session=None)


def _announce(actor: Member, line: Line) -> None:
    event_for(actor.campaign, LINE_EVENT, subject=line.id, public=not line.is_secret).save()
