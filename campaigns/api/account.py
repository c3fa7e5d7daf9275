"""The account itself. Its password and its email address are changed only on the site."""

from django.urls import reverse
from rest_framework import serializers

from accounts.links import shareable_url
from accounts.models import User
from campaigns import limits
from campaigns.access.calendar_feeds import feed_of
from campaigns.access.notice_choices import mail_is_failing
from campaigns.actions.accounts import account_update
from campaigns.actions.calendar_feeds import calendar_feed_create, calendar_feed_revoke
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data, Input, Shape, optional_text
from campaigns.api.base.views import AccountView, TokenView
from campaigns.models import CalendarFeed


class AccountSerializer(Shape):
    name = serializers.CharField(help_text="What your groups see.")
    display_name = serializers.CharField(help_text="Empty while they see your `username`.")
    time_zone = serializers.CharField()
    username = serializers.CharField(
        allow_null=True,
        help_text="What you sign in with. Null to a token that is limited to one campaign.",
    )
    email = serializers.CharField(allow_null=True, help_text="Empty without one. Null likewise.")
    mail_is_failing = serializers.BooleanField(
        allow_null=True, help_text="Whether the latest mail of notices failed. Null likewise."
    )


class AccountEditSerializer(Input):
    display_name = optional_text(limits.NAME_LENGTH, "Empty shows the name that you sign in with.")
    time_zone = serializers.CharField(required=False, help_text="Such as `Europe/London`.")


class CalendarFeedSerializer(Shape):
    is_on = serializers.BooleanField()
    url = serializers.URLField(
        allow_null=True, help_text="Its secret address. Only the token that made the feed gets it."
    )


class Account(TokenView):
    @operation("account_read", answer=AccountSerializer)
    def get(self) -> Data:
        """Read your profile."""
        return self._of(self.token.user)

    @operation("account_update", body=AccountEditSerializer, answer=AccountSerializer)
    def patch(self) -> Data:
        """Change your name or your time zone.

        That holds in every campaign, so a token that is limited to one gets a 403. The email
        address can reset the password, and no token changes either.
        """
        self.require_unlimited()
        return self._of(account_update(user=self.token.user, **self.body))

    def _of(self, user: User) -> Data:
        own = {
            "username": user.username,
            "email": user.email,
            "mail_is_failing": mail_is_failing(user),
        }
        shown = {"name": str(user), "display_name": user.display_name, "time_zone": user.time_zone}
        return shown | (dict.fromkeys(own) if self.token.campaign_id else own)


class Calendar(AccountView):
    @operation("calendar_feed_read", answer=CalendarFeedSerializer)
    def get(self) -> Data:
        """See whether you have a calendar feed."""
        return self._of(feed_of(self.token.user))

    @operation("calendar_feed_create", answer=CalendarFeedSerializer, shown_once=["url"])
    def post(self) -> Data:
        """Make your calendar feed, which is revoked when your token is.

        If you have one that this token did not make, it is a 409.
        """
        return self._of(calendar_feed_create(user=self.token.user, made_by=self.token))

    @operation("calendar_feed_revoke")
    def delete(self) -> None:
        """Revoke your calendar feed’s address."""
        calendar_feed_revoke(user=self.token.user)

    def _of(self, feed: CalendarFeed | None) -> Data:
        if feed is None or feed.made_by_id != self.token.id:  # Another's would outlast the token.
            return {"is_on": feed is not None, "url": None}
        path = reverse("calendar_feed", args=[feed.secret])
        return {"is_on": True, "url": shareable_url(self.request, path)}
