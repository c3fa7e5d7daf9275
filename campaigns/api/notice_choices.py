from rest_framework import serializers

from campaigns.access.notice_choices import choice_of
from campaigns.actions.notice_choices import notice_choice_set
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Input
from campaigns.api.base.views import MemberView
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
