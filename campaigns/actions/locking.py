"""How every write to a campaign begins: one transaction, the campaign's lock, then permission."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from campaigns import sql
from campaigns.models import Campaign, Member, Role
from campaigns.models.rulebooks import rules_of

GMS = (Role.GM,)
PLAYERS_AND_GMS = (Role.GM, Role.PLAYER)
ALL_MEMBERS = tuple(Role)

LOCK = f"""
    UPDATE campaigns_campaign SET clock = GREATEST(%s, clock + interval '1 millisecond')
    WHERE id = %s AND deleted_at IS NULL RETURNING {sql.columns(Campaign)}
"""
CURRENT_MEMBER = f"""
    SELECT {sql.columns(Member)} FROM campaigns_member
    WHERE id = %s AND campaign_id = %s AND left_at IS NULL
"""

_backdated_to: ContextVar[datetime | None] = ContextVar("backdated_to", default=None)


@contextmanager
def locked(
    actor: Member, roles: Collection[Role], *, even_if_archived: bool = False
) -> Iterator[Member]:
    """Yield the actor and their campaign as they are now that nobody else can change them.

    The actor is read after the lock is held, so that a removal or a demotion that won the race
    counts. `actor.campaign.clock` is the time of this write.
    """
    read_rules_ahead(actor.campaign)
    with transaction.atomic():
        campaign = campaign_lock(actor.campaign_id)
        actor = sql.take(Member, sql.row_or_404(CURRENT_MEMBER, actor.id, campaign.id))
        actor.campaign = campaign
        if actor.role not in roles:
            watching = actor.role == Role.SPECTATOR and Role.PLAYER in roles
            raise PermissionDenied(
                "Spectators can only watch." if watching else "Only a GM can do that."
            )
        if campaign.archived_at and not even_if_archived:
            raise PermissionDenied("This campaign is archived, so it is read-only.")
        yield actor


def read_rules_ahead(campaign: Campaign) -> None:
    """A worker can take a second over a rulebook that is new to it. Nobody should wait for that."""
    if campaign.rulebook_id:
        rules_of(campaign.system, campaign.rulebook_id)


def campaign_lock(campaign_id: UUID) -> Campaign:
    """Lock a campaign until the caller's transaction ends, and move its clock on.

    Each write gets at least a millisecond to itself, so its rolls can be a microsecond apart and
    stay in order even when two machines disagree about the time.
    """
    return sql.take(Campaign, sql.row_or_404(LOCK, now(), campaign_id))


def now() -> datetime:
    """For a limit or a deadline. A campaign's clock only keeps order, and can be years ahead."""
    return _backdated_to.get() or timezone.now()


@contextmanager
def backdated(moment: datetime) -> Iterator[None]:
    """Let the demo play its sessions in the past. A campaign's clock still never runs back."""
    token = _backdated_to.set(moment)
    try:
        yield
    finally:
        _backdated_to.reset(token)
