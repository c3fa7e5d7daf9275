from datetime import timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.actions.accounts import account_create, account_lock
from accounts.models import User
from campaigns import limits
from campaigns.access.invitations import get_invitation, get_invitation_by_code, open_invitations
from campaigns.access.members import get_member
from campaigns.access.places import free_name, name_is_taken, own_place
from campaigns.actions.events import event_for
from campaigns.actions.locking import GMS, campaign_lock, locked, now
from campaigns.actions.members import check_role
from campaigns.actions.merging import place_merge
from campaigns.actions.notices import notices_follow_role
from campaigns.models import Event, Invitation, Member, Role

USUAL_DAYS = 7
MOST_DAYS = 365
MOST_OPEN = 500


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
        if open_invitations(actor).count() >= MOST_OPEN:
            raise ValidationError(
                f"A campaign has at most {MOST_OPEN} open invitations. Revoke one first."
            )
        return actor.campaign.invitations.create(
            role=claims.role if claims else role,
            claims=claims,
            max_uses=1 if claims else max_uses,
            created_by=actor,
            created_at=actor.campaign.clock,
            expires_at=now() + timedelta(days=days),
        )


def invite_revoke(*, actor: Member, invitation_id: UUID) -> Invitation:
    with locked(actor, GMS, even_if_archived=True) as actor:
        invitation = get_invitation(actor, invitation_id)
        invitation.revoked_at = invitation.revoked_at or actor.campaign.clock
        invitation.save(update_fields=["revoked_at"])
        return invitation


@transaction.atomic
def invite_accept(*, user: User, code: str) -> Member:
    """A member keeps their role and spends no use, unless the invitation offers another's place.

    That place is merged into the one that they have, or had.

    An unknown code is an `Http404`: call this inside `guesses_counted`.
    """
    user = account_lock(user)
    campaign = campaign_lock(get_invitation_by_code(code).campaign_id)
    # Read again under the lock: of two guests after the last use, one finds it gone.
    invitation = campaign.invitations.get(code=code)
    own = own_place(user, campaign)
    if own and not own.left_at and not invitation.offers_a_place:
        return own
    if why_closed := invitation.why_closed_to(own):
        raise ValidationError(why_closed)
    claimed = campaign.members.get(id=invitation.claims_id) if invitation.claims_id else None
    if not claimed and campaign.members.filter(left_at=None).count() >= limits.MEMBERS:
        raise ValidationError(f"This campaign is full: it takes {limits.MEMBERS} members at most.")

    invitation.uses += 1
    invitation.save(update_fields=["uses"])
    member = own or claimed or Member(campaign=campaign)
    if member.left_at or not member.user_id:
        _seat(member, user, invitation.role)
    if claimed and own:
        place_merge(claimed, own)
    elif claimed:
        campaign.invitations.filter(claims=claimed, revoked_at=None).update(
            revoked_at=campaign.clock
        )
        event_for(campaign, Event.Kind.PARTY).save()
    return member


@transaction.atomic
def invite_sign_up(*, code: str, username: str, password: str, time_zone: str = "") -> User:
    """Make an account and join. If the invitation does not admit them, there is no account."""
    user = account_create(username=username, password=password, time_zone=time_zone)
    member = invite_accept(user=user, code=code)
    if name_is_taken(member.campaign, user.username, user):
        raise ValidationError({"username": "Someone in this campaign already goes by that name."})
    return user


def _seat(member: Member, user: User, role: str) -> None:
    member.user, member.name, member.role = user, free_name(member.campaign, user), role
    member.joined_at, member.left_at, member.was_removed = member.campaign.clock, None, False
    member.save()
    notices_follow_role(member)
