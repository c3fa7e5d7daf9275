import hashlib
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from accounts.models import User
from campaigns.models import Token


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def own_tokens(user: User) -> QuerySet[Token]:
    return user.tokens.select_related("campaign", "made_by").order_by("-created_at", "id")


def tokens_in_reach(asker: Token) -> QuerySet[Token]:
    tokens = own_tokens(asker.user)
    return tokens.filter(campaign=asker.campaign_id) if asker.campaign_id else tokens


def usable_tokens() -> QuerySet[Token]:
    """A revoked token is gone, and a disabled account's do not count."""
    return Token.objects.filter(user__is_active=True)


def token_for(secret: str) -> Token | None:
    return usable_tokens().select_related("user").filter(digest=digest_of(secret)).first()


def check_maker(user: User, maker: Token, campaign_id: UUID | None) -> None:
    """Refuse a token that would make a way in wider than itself. Hold the account's lock."""
    if not user.tokens.filter(id=maker.id).exists():
        raise PermissionDenied("This token was revoked.")
    if maker.read_only:
        raise PermissionDenied("This token is read-only.")
    if not maker.reaches(campaign_id):
        raise PermissionDenied("This token is limited to one campaign, and so is what it makes.")
