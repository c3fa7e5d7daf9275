from django.core.signing import BadSignature, Signer
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse

from accounts.models import User
from campaigns.models import MailPause, Member, NoticeChoice


def choice_of(viewer: Member) -> NoticeChoice:
    """Their own, and unsaved until they first choose."""
    return NoticeChoice.objects.filter(member=viewer).first() or NoticeChoice(member=viewer)


def mail_is_failing(user: User) -> bool:
    return MailPause.objects.filter(user=user, failures__gt=0).exists()


def unsubscribe_path(user: User) -> str:
    """It never expires, as old mail gets opened too. All that it can do is to stop the mail."""
    return reverse("notices_unsubscribe", args=[_signer().sign(user.id.hex)])


def get_subscriber(signed: str) -> User:
    try:
        return get_object_or_404(User, id=_signer().unsign(signed))
    except BadSignature:
        raise Http404 from None


def _signer() -> Signer:
    return Signer(salt="notices.unsubscribe", sep=".")
