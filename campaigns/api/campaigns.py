from uuid import UUID

from rest_framework import serializers

from campaigns import limits
from campaigns.access.members import get_viewer, memberships, restorable_memberships
from campaigns.actions.campaigns import (
    campaign_create,
    campaign_delete,
    campaign_restore,
    campaign_set_archived,
    campaign_update,
)
from campaigns.actions.sessions import scene_set
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Data, Input, Moment, Shape, optional_text
from campaigns.api.base.views import MemberView, TokenView
from campaigns.models import Member, Role
from campaigns.models.campaigns import Posting
from campaigns.systems.games import OWN_RULEBOOK, game_keys


class CampaignSerializer(Shape):
    """Takes the viewer's `Member`."""

    id = serializers.UUIDField(source="campaign.id")
    name = serializers.CharField(source="campaign.name")
    description = serializers.CharField(source="campaign.description")
    system = serializers.CharField(source="campaign.system")
    luck_enabled = serializers.BooleanField(source="campaign.uses_luck")
    posting = serializers.ChoiceField(Posting.choices, source="campaign.posting")
    live_session = serializers.UUIDField(source="campaign.live_session_id", allow_null=True)
    scene = serializers.CharField(source="campaign.scene")
    created_at = Moment(source="campaign.created_at")
    archived_at = Moment(source="campaign.archived_at", allow_null=True)
    deleted_at = Moment(source="campaign.deleted_at", allow_null=True)
    member = serializers.UUIDField(source="id", help_text="Your own place in it.")
    role = serializers.ChoiceField(Role.choices, help_text="Your own.")


class NewCampaignSerializer(Input):
    name = serializers.CharField(max_length=limits.NAME_LENGTH)
    description = optional_text(limits.NOTE_LENGTH)
    rulebook = serializers.CharField(
        required=False,
        trim_whitespace=False,
        help_text="The text of a rulebook’s file, where `system` is `rulebook`.",
    )

    def get_fields(self) -> Data:
        keys = [*game_keys(), OWN_RULEBOOK]
        return super().get_fields() | {"system": serializers.ChoiceField(keys)}


class CampaignEditSerializer(Input):
    name = serializers.CharField(max_length=limits.NAME_LENGTH, required=False)
    description = optional_text(limits.NOTE_LENGTH)
    luck_enabled = serializers.BooleanField(required=False)
    posting = serializers.ChoiceField(Posting.choices, required=False, help_text="Who may post.")


class CampaignDeletionSerializer(Input):
    name = serializers.CharField(help_text="The campaign’s name, to confirm.")


class SceneSerializer(Input):
    scene = serializers.CharField(max_length=limits.LABEL_LENGTH, allow_blank=True)


class CampaignQuery(PageQuery):
    deleted = serializers.BooleanField(
        default=False, help_text="List the deleted campaigns that you can still restore."
    )


class CampaignList(TokenView):
    @operation("campaigns_list", query=CampaignQuery, answer=list_of(CampaignSerializer))
    def get(self) -> Page:
        """List your campaigns."""
        find = restorable_memberships if self.query["deleted"] else memberships
        places = self.within_reach(find(self.token.user)).order_by("joined_at", "id")
        return self.page(places, cursor_field="campaign_id")

    @operation(
        "campaigns_create", body=NewCampaignSerializer, answer=CampaignSerializer, status=201
    )
    def post(self) -> Member:
        """Create a campaign, with you as its GM."""
        self.require_unlimited()
        return campaign_create(user=self.token.user, **self.body)


class CampaignView(MemberView):
    def as_it_is_now(self) -> Member:
        return get_viewer(self.token.user, self.viewer.campaign_id)


class CampaignDetail(CampaignView):
    @operation("campaigns_read", answer=CampaignSerializer)
    def get(self) -> Member:
        """Read a campaign."""
        return self.viewer

    @operation("campaigns_update", body=CampaignEditSerializer, answer=CampaignSerializer)
    def patch(self) -> Member:
        """Change a campaign’s settings (GM)."""
        campaign_update(actor=self.viewer, **self.body)
        return self.as_it_is_now()


class CampaignScene(CampaignView):
    @operation("campaigns_set_scene", body=SceneSerializer, answer=CampaignSerializer)
    def put(self) -> Member:
        """Name the scene that new rolls belong to (GM)."""
        scene_set(actor=self.viewer, **self.body)
        return self.as_it_is_now()


class CampaignArchive(CampaignView):
    @operation("campaigns_archive", answer=CampaignSerializer)
    def post(self) -> Member:
        """Make a campaign read-only (GM)."""
        campaign_set_archived(actor=self.viewer, archived=True)
        return self.as_it_is_now()


class CampaignUnarchive(CampaignView):
    @operation("campaigns_unarchive", answer=CampaignSerializer)
    def post(self) -> Member:
        """Open an archived campaign again (GM)."""
        campaign_set_archived(actor=self.viewer, archived=False)
        return self.as_it_is_now()


class CampaignDelete(MemberView):
    @operation("campaigns_delete", body=CampaignDeletionSerializer)
    def post(self) -> None:
        """Delete a campaign (GM).

        It can be restored for 30 days.
        """
        campaign_delete(actor=self.viewer, **self.body)


class CampaignRestore(TokenView):
    @operation("campaigns_restore", answer=CampaignSerializer)
    def post(self, campaign_id: UUID) -> Member:
        """Bring a deleted campaign back (GM)."""
        self.require_reach(campaign_id)
        campaign_restore(user=self.token.user, campaign_id=campaign_id)
        return get_viewer(self.token.user, campaign_id)
