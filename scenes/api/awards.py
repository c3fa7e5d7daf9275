from uuid import UUID

from django.urls import path
from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Input, Moment, Shape, optional_text
from campaigns.api.base.views import MemberView
from campaigns.sheets.counters import COUNTER_SIZE
from scenes.access.awards import get_award, visible_awards
from scenes.actions.awards import award_give, award_undo
from scenes.models import Award

AMOUNT_HELP = "For each character, unless it is divided."


class AwardShareSerializer(Shape):
    character = serializers.UUIDField(source="character_id")
    name = serializers.CharField(source="character.name")
    amount = serializers.IntegerField()


class AwardSerializer(Shape):
    id = serializers.UUIDField()
    created_at = Moment()
    author = serializers.CharField(source="author.name")
    session = serializers.UUIDField(source="session_id", allow_null=True)
    counter = serializers.CharField(help_text="Its key.")
    counter_name = serializers.CharField(help_text="As it was then.")
    amount = serializers.IntegerField(help_text=AMOUNT_HELP)
    divided = serializers.BooleanField()
    shares = AwardShareSerializer(many=True)
    stashed = serializers.IntegerField(help_text="What dividing money left over for the stash.")
    reason = serializers.CharField()
    undone_at = Moment(allow_null=True)


class NewAwardSerializer(Input):
    amount = serializers.IntegerField(min_value=1, max_value=COUNTER_SIZE, help_text=AMOUNT_HELP)
    counter = serializers.CharField(required=False, help_text="Its key. Or give `counter_name`.")
    counter_name = optional_text(
        limits.NAME_LENGTH, "In any case. If no counter has that name, one is added."
    )
    characters = serializers.ListField(
        child=serializers.UUIDField(),
        max_length=limits.CHARACTERS,
        required=False,
        help_text="Some of the party. Without it, all who have not retired.",
    )
    divided = serializers.BooleanField(required=False)
    reason = optional_text(limits.LABEL_LENGTH, "Every member reads it.")
    session = serializers.UUIDField(
        source="session_id", required=False, help_text="One that has started. Else the live one."
    )


class AwardList(MemberView):
    @operation("awards_list", query=PageQuery, answer=list_of(AwardSerializer))
    def get(self) -> Page:
        """List the awards, the newest first."""
        return self.page(visible_awards(self.viewer))

    @operation("awards_create", body=NewAwardSerializer, answer=AwardSerializer, status=201)
    def post(self) -> Award:
        """Add to a counter of the whole party, or of some of it (GM).

        If one of them has no room for it, nobody gets any. What dividing leaves of money goes to
        the stash. Of any other counter, those who have least get one more.
        """
        return get_award(self.viewer, award_give(actor=self.viewer, **self.body).id)


class AwardDetail(MemberView):
    @operation("awards_read", answer=AwardSerializer)
    def get(self, award_id: UUID) -> Award:
        """Read an award."""
        return get_award(self.viewer, award_id)


class AwardUndo(MemberView):
    @operation("awards_undo", answer=AwardSerializer)
    def post(self, award_id: UUID) -> Award:
        """Take back an award, whole or not at all (GM)."""
        return award_undo(actor=self.viewer, award_id=award_id)


urlpatterns = [
    path("", AwardList.as_view(), name="awards"),
    path("<uuid:award_id>/", AwardDetail.as_view(), name="award"),
    path("<uuid:award_id>/undo/", AwardUndo.as_view(), name="award_undo"),
]
