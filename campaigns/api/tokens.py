from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns import limits
from campaigns.access.tokens import tokens_in_reach
from campaigns.actions.tokens import token_create, token_revoke
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Data, Input, Moment, Shape
from campaigns.api.base.views import TokenView
from campaigns.models import Token


class TokenScopeSerializer(Shape):
    name = serializers.CharField()
    access = serializers.SerializerMethodField(help_text="`read` or `write`.")
    campaign = serializers.UUIDField(
        source="campaign_id", allow_null=True, help_text="The one that it is limited to."
    )

    def get_access(self, token: Token) -> str:
        return "read" if token.read_only else "write"


class TokenSerializer(TokenScopeSerializer):
    account = serializers.CharField(source="user", help_text="The name of whoever it acts for.")


class ListedTokenSerializer(TokenScopeSerializer):
    id = serializers.UUIDField()
    created_at = Moment()
    made_by = serializers.SerializerMethodField(
        help_text="The token that made it, if one did and yours may see that one."
    )
    is_current = serializers.SerializerMethodField(help_text="Whether it is the one that you sent.")

    @extend_schema_field(serializers.UUIDField(allow_null=True))
    def get_made_by(self, token: Token) -> UUID | None:
        asker: Token = self.context["view"].token
        maker = token.made_by
        return maker.id if maker and asker.reaches(maker.campaign_id) else None

    def get_is_current(self, token: Token) -> bool:
        return bool(token == self.context["view"].token)


class MadeTokenSerializer(Shape):
    token = ListedTokenSerializer()
    secret = serializers.CharField(
        allow_null=True, help_text="It is shown once, so a repeat of the call gets null."
    )


class NewTokenSerializer(Input):
    renamed = {"campaign_id": "campaign"}

    name = serializers.CharField(max_length=limits.NAME_LENGTH, help_text="What it is for.")
    access = serializers.ChoiceField(["read", "write"], default="write")
    campaign = serializers.UUIDField(
        required=False,
        allow_null=True,
        help_text="The one to limit it to, or null for all. Left out, it is as your token’s.",
    )


class OwnToken(TokenView):
    @operation("token_read", answer=TokenSerializer)
    def get(self) -> Token:
        """See what the token that you sent may do."""
        return self.token


class TokenList(TokenView):
    @operation("tokens_list", answer=list_of(ListedTokenSerializer))
    def get(self) -> Page:
        """List your tokens, the newest first.

        A token that is limited to one campaign sees only those that are limited to the same.
        """
        return Page.of_all(tokens_in_reach(self.token))

    @operation(
        "tokens_create",
        body=NewTokenSerializer,
        answer=MadeTokenSerializer,
        shown_once=["secret"],
        status=201,
    )
    def post(self) -> Data:
        """Make a token that can do no more than yours.

        It is revoked when yours is.
        """
        token, secret = token_create(
            user=self.token.user,
            name=self.body["name"],
            read_only=self.body["access"] == "read",
            campaign_id=self.body.get("campaign", self.token.campaign_id),
            made_by=self.token,
        )
        return {"token": token, "secret": secret}


class TokenDetail(TokenView):
    @operation("tokens_revoke")
    def delete(self, token_id: UUID) -> None:
        """Revoke a token, with all that it has made."""
        token = get_object_or_404(tokens_in_reach(self.token), id=token_id)
        token_revoke(user=self.token.user, token_id=token.id)
