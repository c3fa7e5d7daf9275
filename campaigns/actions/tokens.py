import secrets
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.shortcuts import get_object_or_404

from accounts.actions.accounts import account_lock
from accounts.models import User
from accounts.validation import tidy_name
from campaigns.access.members import memberships
from campaigns.access.tokens import check_maker, digest_of, own_tokens
from campaigns.models import Token

MOST_TOKENS = 100


@transaction.atomic
def token_create(
    *,
    user: User,
    name: str,
    read_only: bool = False,
    campaign_id: UUID | None = None,
    made_by: Token | None = None,
) -> tuple[Token, str]:
    """Return the token and its secret, which is not stored and cannot be read again.

    One that is `made_by` another is no wider than that, and is revoked with it.
    """
    user = account_lock(user)
    if made_by:
        check_maker(user, made_by, campaign_id)
    if campaign_id and not memberships(user).filter(campaign=campaign_id).exists():
        raise ValidationError({"campaign_id": "Choose one of your campaigns."})
    if user.tokens.count() >= MOST_TOKENS:
        raise ValidationError(f"An account has at most {MOST_TOKENS} tokens. Revoke one first.")
    secret = f"rb_{secrets.token_urlsafe(32)}"
    token = Token(
        user=user,
        name=tidy_name(name, "name"),
        digest=digest_of(secret),
        read_only=read_only,
        campaign_id=campaign_id,
        made_by=made_by,
    )
    token.clean_fields()
    token.save()
    return token, secret


@transaction.atomic
def token_revoke(*, user: User, token_id: UUID) -> None:
    """The tokens and the calendar feed that it made go with it."""
    user = account_lock(user)  # Or it could make one more meanwhile.
    get_object_or_404(own_tokens(user), id=token_id).delete()
