from rest_framework import serializers

from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Shape
from campaigns.api.base.views import TokenView
from campaigns.models import Token


class TokenSerializer(Shape):
    name = serializers.CharField()
    account = serializers.CharField(source="user", help_text="The name of whoever it acts for.")
    access = serializers.SerializerMethodField(help_text="`read` or `write`.")
    campaign = serializers.UUIDField(
        source="campaign_id", allow_null=True, help_text="The one that it is limited to."
    )

    def get_access(self, token: Token) -> str:
        return "read" if token.read_only else "write"


class OwnToken(TokenView):
    @operation("token_read", answer=TokenSerializer)
    def get(self) -> Token:
        """See what the token that you sent may do."""
        return self.token
