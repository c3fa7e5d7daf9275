from typing import TYPE_CHECKING

from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from accounts.models import User
from campaigns.access.tokens import token_for
from campaigns.models import Token

if TYPE_CHECKING:  # Importing DRF's views loads this module.
    from rest_framework.views import APIView


class PersonalTokenAuthentication(TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        if token := token_for(key):
            return token.user, token
        raise AuthenticationFailed("This token does not exist, or was revoked.")


class TokenAllowsMethod(BasePermission):
    """A view whose POST changes nothing says so with `only_reads`."""

    message = "This token is read-only."
    code = "read_only_token"

    def has_permission(self, request: Request, view: "APIView") -> bool:
        if not isinstance(request.auth, Token):
            return False
        reads = request.method in SAFE_METHODS or getattr(view, "only_reads", False)
        return reads or not request.auth.read_only
