from datetime import timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.actions.accounts import account_create, account_lock
from accounts.models import User
from campaigns import limits
from campaigns.access.invitations import get_invitation, get_invitation_by_code
from campaigns.access.members import get_member
from campaigns.actions.events import event_for
from campaigns.actions.locking import GMS, campaign_lock, locked
from campaigns.actions.members import check_role, member_retire
from campaigns.models import Event, Invitation, Member, Role

USUAL_DAYS = 7
MOST_DAYS = 365


def invite_create(
    *,
    actor: Member,
    role: str = Role.PLAYER,
    days: int = USUAL_DAYS,
    max_uses: int | None = None,
    claims_id: UUID | None = None,
) -> Invitation:
    """With `claims_id`, one guest takes the place and the role of that member with no account."""
    with locked(actor, GMS) as actor:
        check_role(role)
        if not 1 <= days <= MOST_DAYS:
            raise ValidationError({"days": f"An invitation lasts from 1 to {MOST_DAYS} days."})
        if max_uses is not None and not 1 <= max_uses <= limits.MEMBERS:
            raise ValidationError({"max_uses": f"Allow from 1 to {limits.MEMBERS} uses."})
        claims = get_member(actor, claims_id) if claims_id else None
        if claims and claims.user_id:
            raise ValidationError({"claims_id": f"{claims} already has an account."})
        return actor.campaign.invitations.create(
            role=claims.role if claims else role,
            claims=claims,
            max_uses=1 if claims else max_uses,
            created_by=actor,
            created_at=actor.campaign.clock,
            expires_at=actor.campaign.clock + timedelta(days=days),
        )


def invite_revoke(*, actor: Member, invitation_id: UUID) -> Invitation:
    with locked(actor, GMS, even_if_archived=True) as actor:
        invitation = get_invitation(actor, invitation_id)
        invitation.revoked_at = invitation.revoked_at or actor.campaign.clock
        invitation.save(update_fields=["revoked_at"])
        return invitation


@transaction.atomic
def invite_accept(*, user: User, code: str) -> Member:
    """Someone who is already a member keeps their role, and spends no use.

    An unknown code is an `Http404`: call this inside `guesses_counted`.
    """
    user = account_lock(user)
    campaign = campaign_lock(get_invitation_by_code(code).campaign_id)
    # Read again under the lock: of two guests after the last use, one finds it gone.
    invitation = campaign.invitations.get(code=code)
    returning = campaign.members.filter(user=user).first()
    if returning and not returning.left_at:
        return returning
    if invitation.why_closed:
        raise ValidationError(invitation.why_closed)
    claimed = campaign.members.get(id=invitation.claims_id) if invitation.claims_id else None
    if not claimed and campaign.members.filter(left_at=None).count() >= limits.MEMBERS:
        raise ValidationError(f"This campaign is full: it takes {limits.MEMBERS} members at most.")

    member = returning or claimed or Member(campaign=campaign)
    member.user, member.name, member.role = user, str(user), invitation.role
    member.joined_at, member.left_at = campaign.clock, None
    member.save()
    invitation.uses += 1
    invitation.save(update_fields=["uses"])
    if claimed:
        _settle_claim(claimed, member)
    return member


@transaction.atomic
def invite_sign_up(*, code: str, username: str, password: str, time_zone: str = "") -> User:
    """Make an account and join. If the invitation does not admit them, there is no account."""
    user = account_create(username=username, password=password, time_zone=time_zone)
    invite_accept(user=user, code=code)
    return user


def _settle_claim(claimed: Member, member: Member) -> None:
    campaign = member.campaign
    campaign.invitations.filter(claims=claimed, revoked_at=None).update(revoked_at=campaign.clock)
    if claimed != member:  # An account has one place in a campaign, so only the characters move.
        claimed.characters.update(player=member)
        member_retire(claimed)
    event_for(campaign, Event.Kind.PARTY).save()
