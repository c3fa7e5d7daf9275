from accounts.models import User
from campaigns.access.notice_choices import choice_of
from campaigns.actions.locking import ALL_MEMBERS, locked
from campaigns.models import Member, NoticeChoice


def notice_choice_set(
    *,
    actor: Member,
    by_browser: bool | None = None,
    by_email: bool | None = None,
    by_discord: bool | None = None,
) -> NoticeChoice:
    """A way that is not set up yet, such as email without an address, works once it is."""
    asked = {"by_browser": by_browser, "by_email": by_email, "by_discord": by_discord}
    changes = {name: value for name, value in asked.items() if value is not None}
    with locked(actor, ALL_MEMBERS) as actor:
        if not changes:
            return choice_of(actor)
        return NoticeChoice.objects.update_or_create(member=actor, defaults=changes)[0]


def notices_unsubscribe(*, user: User) -> None:
    """Stop the mail about every campaign, since one message gathers them all."""
    NoticeChoice.objects.filter(member__user=user).update(by_email=False)
