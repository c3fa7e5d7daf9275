import hashlib

from django.db.models import QuerySet

from accounts.models import User
from campaigns.models import Token


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def own_tokens(user: User) -> QuerySet[Token]:
    return user.tokens.select_related("campaign").order_by("-created_at", "id")


def usable_tokens() -> QuerySet[Token]:
    """A revoked token is gone, and a disabled account's do not count."""
    return Token.objects.filter(user__is_active=True)


def token_for(secret: str) -> Token | None:
    return usable_tokens().select_related("user").filter(digest=digest_of(secret)).first()
