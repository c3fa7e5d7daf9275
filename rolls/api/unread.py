"""How far a member has read the log. Pages and programs share the one mark."""

from rest_framework import serializers

from campaigns.actions.notices import notices_read
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data, Input, Shape
from campaigns.api.base.views import MemberView
from rolls.actions.reading import log_mark_read
from rolls.log.forms import IdsField
from rolls.log.selections import Selection
from rolls.log.unread import first_unread


class UnreadSerializer(Shape):
    first = serializers.UUIDField(
        allow_null=True, help_text="The oldest entry by someone else that you have not read."
    )


class ReadingSerializer(Input):
    to = serializers.UUIDField(required=False, help_text="The entry up to which all is read.")
    seen = serializers.ListField(
        child=serializers.UUIDField(),
        max_length=IdsField.most,
        required=False,
        help_text="Entries that you have looked at. Their notices count as read.",
    )


class UnreadView(MemberView):
    def unread(self) -> Data:
        first = first_unread(Selection(self.viewer))
        return {"first": first and first.id}


class Unread(UnreadView):
    @operation("log_read_unread", answer=UnreadSerializer)
    def get(self) -> Data:
        """See where your unread entries begin."""
        return self.unread()


class MarkRead(UnreadView):
    @operation("log_mark_read", body=ReadingSerializer, answer=UnreadSerializer)
    def post(self) -> Data:
        """Say how far you have read. The mark never moves back."""
        if seen := self.body.get("seen"):
            # Only this campaign's, since the token may be limited to it.
            notices_read(user=self.token.user, subjects=seen, campaign_id=self.campaign_id)
        if entry_id := self.body.get("to"):
            log_mark_read(actor=self.viewer, entry_id=entry_id)
        return self.unread()
