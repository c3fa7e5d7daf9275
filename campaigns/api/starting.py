"""What there is to know before starting a campaign or joining one."""

from rest_framework import serializers

from accounts.guessing import guesses_counted
from campaigns.access.invitations import get_invitation_by_code
from campaigns.access.places import own_place
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Data, Shape
from campaigns.api.base.views import AccountView, TokenView
from campaigns.models import Role
from campaigns.systems.games import game_keys, game_named


class GameSerializer(Shape):
    key = serializers.CharField(help_text="Send it as a new campaign’s `system`.")
    name = serializers.CharField()
    summary = serializers.CharField()


class OfferSerializer(Shape):
    campaign_name = serializers.CharField()
    invited_by = serializers.CharField()
    role = serializers.ChoiceField(Role.choices)
    claims = serializers.CharField(
        allow_null=True, help_text="The name of the place that it gives you, characters and all."
    )
    is_member = serializers.BooleanField(help_text="If so, accepting merges that place into yours.")


class GameList(TokenView):
    @operation("games_list", answer=list_of(GameSerializer))
    def get(self) -> Page:
        """List the games that come with Rollbook."""
        return Page.of_all(map(game_named, game_keys()))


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
