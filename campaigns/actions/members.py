from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction

from campaigns.access.invitations import invitations
from campaigns.access.members import get_member, is_last_gm
from campaigns.access.places import active_gms
from campaigns.actions.events import event_for
from campaigns.actions.locking import ALL_MEMBERS, GMS, campaign_lock, locked
from campaigns.actions.notices import notices_follow_role, notices_review
from campaigns.models import Event, Member, Role, Token


def member_set_role(*, actor: Member, member_id: UUID, role: str) -> Member:
    """A change revokes the invitations that the member made, and those to claim their place."""
    with locked(actor, GMS) as actor:
        member = get_member(actor, member_id)
        check_role(role)
        if role == member.role:
            return member
        if is_last_gm(member):
            raise ValidationError({"role": "A campaign needs a GM. Make someone else one first."})
        return _change_role(member, role)


@transaction.atomic
def member_stand_in(*, member: Member) -> Member:
    """For the host: make a member GM of a campaign that has none who can sign in."""
    campaign = campaign_lock(member.campaign_id)
    if gm := active_gms(campaign).first():
        raise ValidationError(f"{gm} is a GM of {campaign}, and can name another.")
    member.campaign = campaign
    return _change_role(get_member(member, member.id), Role.GM)


def member_remove(*, actor: Member, member_id: UUID, revoke_invitations: bool = False) -> Member:
    """Works in an archived campaign too, since a member can still read it.

    No invitation made so far admits their account again. Only revoking them stops a new account.
    """
    with locked(actor, GMS, even_if_archived=True) as actor:
        member = get_member(actor, member_id)
        member.was_removed = member != actor
        if revoke_invitations:
            for_anyone = invitations(actor).filter(claims=None, revoked_at=None)
            for_anyone.update(revoked_at=actor.campaign.clock)
        return _depart(member)


def member_leave(*, actor: Member) -> Member:
    with locked(actor, ALL_MEMBERS, even_if_archived=True) as actor:
        return _depart(actor)


def check_role(role: str) -> None:
    if role not in Role.values:
        raise ValidationError({"role": f"Choose one of: {', '.join(Role.values)}."})


def member_retire(member: Member) -> None:
    """Their rolls stay, and so do their characters, unplayed. The caller holds the lock."""
    campaign = member.campaign
    member.left_at = campaign.clock
    member.save(update_fields=["left_at", "was_removed"])
    member.characters.update(player=None)
    member.notices.all().delete()
    notices_review(campaign)
    _revoke_invitations(member)
    Token.objects.filter(user=member.user, campaign=campaign).delete()
    event_for(campaign, Event.Kind.PARTY).save()


def _change_role(member: Member, role: str) -> Member:
    member.role = role
    member.save(update_fields=["role"])
    notices_follow_role(member)
    _revoke_invitations(member)
    event_for(member.campaign, Event.Kind.PARTY).save()
    return member


def _depart(member: Member) -> Member:
    if is_last_gm(member):
        raise ValidationError(
            f"The last GM cannot leave {member.campaign}. "
            "Make someone else a GM first, or delete the campaign."
        )
    member_retire(member)
    return member


def _revoke_invitations(member: Member) -> None:
    """A former GM's own links would let them back in, and a link to claim a place is stale."""
    unrevoked = member.campaign.invitations.filter(revoked_at=None)
    theirs = unrevoked.filter(created_by=member) | unrevoked.filter(claims=member)
    theirs.update(revoked_at=member.campaign.clock)
