from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Input, Moment, Shape, optional_text
from campaigns.api.base.views import MemberView
from wiki.access.search import search_campaign


class SearchQuery(Input):
    q = optional_text(limits.LABEL_LENGTH, "Words that each must all hold, or parts of them.")
    limit = serializers.IntegerField(
        min_value=1, max_value=50, default=10, help_text="Of each kind."
    )


class HitSerializer(Shape):
    kind = serializers.CharField(
        help_text="`character`, `session`, `post`, `roll`, or a note’s kind, such as `page`."
    )
    id = serializers.UUIDField()
    title = serializers.CharField()
    url = serializers.CharField(help_text="The path of its page.")
    excerpt = serializers.CharField()
    is_secret = serializers.BooleanField(help_text="Whether a note, post or roll is not for all.")
    created_at = Moment(source="at", allow_null=True, help_text="Of a post or a roll.")


class Search(MemberView):
    @operation("search", query=SearchQuery, answer=list_of(HitSerializer))
    def get(self) -> Page:
        """Find the best few characters, sessions, notes, posts and rolls.

        `notes/` and `log/` take the same `q`, and list all that they find.
        """
        found = search_campaign(self.viewer, self.query.get("q", ""), self.query["limit"])
        return Page.of_all(hit for group in found for hit in group.hits)
