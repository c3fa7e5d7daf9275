from rest_framework import serializers

from campaigns.access.members import memberships
from campaigns.access.notice_choices import choice_of
from campaigns.actions.notice_choices import notice_choice_set, notices_unsubscribe
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Input, Shape
from campaigns.api.base.views import AccountView, MemberView, TokenView
from campaigns.models import NoticeChoice


class NoticeChoicesSerializer(Input):
    by_browser = serializers.BooleanField(
        required=False, help_text="While a tab is open in the background."
    )
    by_email = serializers.BooleanField(
        required=False, help_text="Where the site sends email and the account has an address."
    )
    by_discord = serializers.BooleanField(
        required=False, help_text="Where the campaign has a webhook and the account is linked."
    )


class CampaignNoticeChoicesSerializer(Shape):
    campaign = serializers.UUIDField(source="member.campaign_id")
    by_browser = serializers.BooleanField()
    by_email = serializers.BooleanField()
    by_discord = serializers.BooleanField()


class OwnChoices(MemberView):
    @operation("notice_choices_read", answer=NoticeChoicesSerializer)
    def get(self) -> NoticeChoice:
        """See how you are told of this campaign’s notices, besides the inbox."""
        return choice_of(self.viewer)

    @operation(
        "notice_choices_update", body=NoticeChoicesSerializer, answer=NoticeChoicesSerializer
    )
    def patch(self) -> NoticeChoice:
        """Choose how you are told of this campaign’s notices."""
        return notice_choice_set(actor=self.viewer, **self.body)


class AllChoices(TokenView):
    @operation("notice_choices_list", answer=list_of(CampaignNoticeChoicesSerializer))
    def get(self) -> Page:
        """See how you are told of notices, in each campaign that is not archived."""
        places = self.within_reach(memberships(self.token.user)).filter(campaign__archived_at=None)
        places = places.select_related("notice_choice").order_by("campaign__name", "id")
        return Page.of_all(
            getattr(place, "notice_choice", None) or NoticeChoice(member=place) for place in places
        )


class Unsubscribe(AccountView):
    @operation("notice_choices_unsubscribe")
    def post(self) -> None:
        """Stop the mail about every campaign."""
        notices_unsubscribe(user=self.token.user)
