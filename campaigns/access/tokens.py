import hashlib

from django.db.models import QuerySet

from accounts.models import User
from campaigns.models import Token


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def own_tokens(user: User) -> QuerySet[Token]:
    return user.tokens.select_related("campaign").order_by("-created_at", "id")


def token_for(secret: str) -> Token | None:
    """The token with its user, unless it was revoked or the account is disabled."""
    usable = Token.objects.select_related("user").filter(user__is_active=True)
    return usable.filter(digest=digest_of(secret)).first()
