from uuid import UUID

from rest_framework import serializers

from campaigns.access.members import current_members, get_member
from campaigns.actions.members import member_leave, member_remove, member_set_role
from campaigns.actions.merging import member_merge
from campaigns.actions.newcomers import character_take
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Input, Moment, Shape
from campaigns.api.base.views import MemberView
from campaigns.api.characters import CharacterSerializer
from campaigns.models import Character, Member, Role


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
