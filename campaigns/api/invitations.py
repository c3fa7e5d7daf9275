from uuid import UUID

from rest_framework import serializers

from accounts.guessing import guesses_counted
from accounts.links import shareable_url
from campaigns import limits
from campaigns.access.invitations import get_invitation_by_code, invitations, open_invitations
from campaigns.access.places import own_place
from campaigns.actions.invitations import MOST_DAYS, invite_accept, invite_create, invite_revoke
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Data, Input, Moment, Shape
from campaigns.api.base.views import AccountView, MemberView
from campaigns.api.campaigns import CampaignSerializer
from campaigns.models import Invitation, Member, Role


class InvitationSerializer(Shape):
    id = serializers.UUIDField()
    code = serializers.CharField()
    link = serializers.SerializerMethodField(help_text="The page at which a guest joins.")
    role = serializers.ChoiceField(Role.choices)
    claims = serializers.UUIDField(source="claims_id", allow_null=True)
    uses = serializers.IntegerField()
    max_uses = serializers.IntegerField(allow_null=True)
    expires_at = Moment()

    def get_link(self, invitation: Invitation) -> str:
        return shareable_url(self.context["request"], invitation.get_absolute_url())


class NewInvitationSerializer(Input):
    renamed = {"claims_id": "claims"}

    role = serializers.ChoiceField(Role.choices, default=Role.PLAYER.value)
    days = serializers.IntegerField(min_value=1, max_value=MOST_DAYS, required=False)
    max_uses = serializers.IntegerField(
        min_value=1, max_value=limits.MEMBERS, required=False, allow_null=True
    )
    claims = serializers.UUIDField(
        source="claims_id",
        required=False,
        allow_null=True,
        help_text="A member without an account, whose place and role the guest takes.",
    )


class OfferSerializer(Shape):
    campaign_name = serializers.CharField()
    invited_by = serializers.CharField()
    role = serializers.ChoiceField(Role.choices)
    claims = serializers.CharField(
        allow_null=True, help_text="The name of the place that it gives you, characters and all."
    )
    is_member = serializers.BooleanField(help_text="If so, accepting merges that place into yours.")


class InvitationList(MemberView):
    @operation("invitations_list", query=PageQuery, answer=list_of(InvitationSerializer))
    def get(self) -> Page:
        """List the invitations that are still open (GM)."""
        return self.page(open_invitations(self.viewer), unfiltered=invitations(self.viewer))

    @operation(
        "invitations_create", body=NewInvitationSerializer, answer=InvitationSerializer, status=201
    )
    def post(self) -> Invitation:
        """Invite someone (GM)."""
        return invite_create(actor=self.viewer, **self.body)


class InvitationDetail(MemberView):
    @operation("invitations_revoke")
    def delete(self, invitation_id: UUID) -> None:
        """Revoke an invitation (GM)."""
        invite_revoke(actor=self.viewer, invitation_id=invitation_id)


class InvitationOffer(AccountView):
    @operation("invitations_read_offer", answer=OfferSerializer)
    def get(self, code: str) -> Data:
        """See what an invitation offers you. One that admits nobody is a 400 that says why."""
        with guesses_counted(str(self.token.user_id)):
            invitation = get_invitation_by_code(code)
        own = own_place(self.token.user, invitation.campaign)
        if why_closed := invitation.why_closed_to(own):
            raise serializers.ValidationError(why_closed, "closed")
        return {
            "campaign_name": invitation.campaign.name,
            "invited_by": str(invitation.created_by),
            "role": invitation.role,
            "claims": invitation.claims and str(invitation.claims),
            "is_member": own is not None and not own.left_at,
        }


class InvitationAccept(AccountView):
    @operation("invitations_accept", answer=CampaignSerializer)
    def post(self, code: str) -> Member:
        """Join a campaign.

        Someone who is already a member keeps their role. But an invitation that `claims` a place
        merges it into theirs, and they get the higher of the two roles.
        """
        with guesses_counted(str(self.token.user_id)):
            return invite_accept(user=self.token.user, code=code)
