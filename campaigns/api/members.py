from uuid import UUID

from rest_framework import serializers

from accounts.guessing import guesses_counted
from accounts.links import shareable_url
from campaigns import limits
from campaigns.access.invitations import invitations, open_invitations
from campaigns.access.members import current_members, get_member
from campaigns.actions.invitations import MOST_DAYS, invite_accept, invite_create, invite_revoke
from campaigns.actions.members import member_leave, member_remove, member_set_role
from campaigns.actions.merging import member_merge
from campaigns.actions.newcomers import character_take
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Input, Moment, Shape
from campaigns.api.base.views import MemberView, TokenView
from campaigns.api.campaigns import CampaignSerializer
from campaigns.api.characters import CharacterSerializer
from campaigns.models import Character, Invitation, Member, Role


class MemberSerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()
    role = serializers.ChoiceField(Role.choices)
    has_account = serializers.SerializerMethodField()
    joined_at = Moment()

    def get_has_account(self, member: Member) -> bool:
        return member.user_id is not None


class MemberEditSerializer(Input):
    role = serializers.ChoiceField(Role.choices)


class MergeSerializer(Input):
    renamed = {"into_id": "into"}

    into = serializers.UUIDField(source="into_id", help_text="A member who has an account.")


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


class MemberList(MemberView):
    @operation("members_list", query=PageQuery, answer=list_of(MemberSerializer))
    def get(self) -> Page:
        """List the members."""
        return self.page(current_members(self.viewer))


class MemberDetail(MemberView):
    @operation("members_read", answer=MemberSerializer)
    def get(self, member_id: UUID) -> Member:
        """Read a member."""
        return get_member(self.viewer, member_id)

    @operation("members_update", body=MemberEditSerializer, answer=MemberSerializer)
    def patch(self, member_id: UUID) -> Member:
        """Change a member’s role (GM).

        This revokes the invitations that they made, and any to claim their place.
        """
        return member_set_role(actor=self.viewer, member_id=member_id, **self.body)

    @operation("members_remove")
    def delete(self, member_id: UUID) -> None:
        """Remove a member, keeping their rolls and characters (GM).

        Only an invitation made after this lets their account back in.
        """
        member_remove(actor=self.viewer, member_id=member_id)


class MemberMerge(MemberView):
    @operation("members_merge", body=MergeSerializer, answer=MemberSerializer)
    def post(self, member_id: UUID) -> Member:
        """Give a place that has no account to a member (GM).

        They get its characters and all its rolls, and the higher of the two roles. This cannot be
        undone.
        """
        return member_merge(actor=self.viewer, member_id=member_id, **self.body)


class CharacterTake(MemberView):
    @operation("members_take_character", answer=CharacterSerializer)
    def post(self, character_id: UUID) -> Character:
        """Take up a character whom nobody plays.

        A player can do so while they have no other.
        """
        return character_take(actor=self.viewer, character_id=character_id)


class Leave(MemberView):
    @operation("members_leave")
    def post(self) -> None:
        """Leave a campaign."""
        member_leave(actor=self.viewer)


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


class InvitationAccept(TokenView):
    @operation("invitations_accept", answer=CampaignSerializer)
    def post(self, code: str) -> Member:
        """Join a campaign.

        Someone who is already a member keeps their role. But an invitation that `claims` a place
        merges it into theirs, and they get the higher of the two roles.
        """
        self.require_unlimited()
        with guesses_counted(str(self.token.user_id)):
            return invite_accept(user=self.token.user, code=code)
