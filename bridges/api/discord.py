"""Discord's settings. Linking an account and tying a channel take a command in Discord itself."""

from django.conf import settings
from django.http import Http404
from rest_framework import exceptions, serializers

from accounts.links import shareable_url
from bridges.actions.discord import webhook_greet, webhook_remove, webhook_set
from bridges.actions.discord_links import channel_untie, discord_unlink
from bridges.commands.access import link_of, tied_channels
from bridges.discord.access import webhook_of
from bridges.discord.outbox import site_url_of
from bridges.models import DiscordWebhook
from campaigns.access.roles import require_gm
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Data, Input, Moment, Shape
from campaigns.api.base.views import AccountView, MemberView


class WebhookSerializer(Shape):
    """No part of its address is here: whoever has that can post to the channel."""

    posts_rolls = serializers.BooleanField()
    posts_requests = serializers.BooleanField()
    posts_reminders = serializers.BooleanField()
    posts_story = serializers.BooleanField()
    status = serializers.SerializerMethodField(
        help_text="`connected`; `testing`, while a test message is on its way; `failing`; `gone`, "
        "once Discord has deleted the webhook; or `off`, if the host has turned posting off."
    )
    problem = serializers.CharField(help_text="What last went wrong, in words, or empty.")
    posted_at = Moment(allow_null=True, help_text="When the last post arrived.")
    wait_until = Moment(allow_null=True, help_text="Nothing is tried before then.")
    site_url = serializers.SerializerMethodField(help_text="Where the links in posts lead.")

    def get_status(self, webhook: DiscordWebhook) -> str:
        if not settings.ROLLBOOK_DISCORD_API:
            return "off"
        if webhook.is_gone:
            return "gone"
        if webhook.is_greeting:
            return "testing"
        return "failing" if webhook.failures else "connected"

    def get_site_url(self, webhook: DiscordWebhook) -> str:
        return site_url_of(webhook)


class WebhookEditSerializer(Input):
    posts_rolls = serializers.BooleanField(required=False)
    posts_requests = serializers.BooleanField(
        required=False, help_text="Requests that wait for a player."
    )
    posts_reminders = serializers.BooleanField(
        required=False, help_text="A reminder the day before a session."
    )
    posts_story = serializers.BooleanField(
        required=False, help_text="What people write in the log, except whispers."
    )


class NewWebhookSerializer(WebhookEditSerializer):
    address = serializers.CharField(help_text="As Discord gives it. It is never given back.")


class DiscordChannelSerializer(Shape):
    number = serializers.CharField(help_text="Its id in Discord.")
    name = serializers.CharField()
    tied_at = Moment()


class DiscordUserSerializer(Shape):
    name = serializers.CharField()
    linked_at = Moment()


class DiscordLinkSerializer(Shape):
    user = DiscordUserSerializer(allow_null=True, help_text="Who may act for your account.")


class SettingsView(MemberView):
    def admit(self) -> None:
        super().admit()
        require_gm(self.viewer)

    def webhook(self) -> DiscordWebhook:
        if webhook := webhook_of(self.viewer):
            return webhook
        raise exceptions.NotFound("This campaign posts to no Discord channel.", "no_webhook")


class Webhook(SettingsView):
    @operation("discord_read_webhook", answer=WebhookSerializer)
    def get(self) -> DiscordWebhook:
        """See what is posted to Discord, and how that is going (GM).

        Without a webhook this is a 404 with the code `no_webhook`.
        """
        return self.webhook()

    @operation("discord_connect", body=NewWebhookSerializer, answer=WebhookSerializer)
    def put(self) -> DiscordWebhook:
        """Post to a webhook from now on, in place of any other (GM)."""
        here = shareable_url(self.request, "/").rstrip("/")
        return webhook_set(actor=self.viewer, site_url=here, **self.body)

    @operation("discord_update_webhook", body=WebhookEditSerializer, answer=WebhookSerializer)
    def patch(self) -> DiscordWebhook:
        """Choose what is posted (GM)."""
        # A program may reach the site at an address that the players cannot.
        return webhook_set(actor=self.viewer, site_url=self.webhook().site_url, **self.body)

    @operation("discord_disconnect")
    def delete(self) -> None:
        """Forget the webhook, and post nothing more (GM)."""
        webhook_remove(actor=self.viewer)


class WebhookTest(SettingsView):
    @operation("discord_send_test", answer=WebhookSerializer)
    def post(self) -> DiscordWebhook:
        """Ask for a test message, and cut short the wait after a failure (GM)."""
        self.webhook()  # Without one, the action would ask for an address to be pasted.
        webhook_greet(actor=self.viewer)
        return self.webhook()


class ChannelList(SettingsView):
    @operation("discord_list_channels", answer=list_of(DiscordChannelSerializer))
    def get(self) -> Page:
        """List the channels whose commands are for this campaign (GM)."""
        return Page.of_all(tied_channels(self.viewer))


class ChannelDetail(SettingsView):
    @operation("discord_untie_channel")
    def delete(self, channel_number: str) -> None:
        """Untie a channel (GM)."""
        if not channel_untie(actor=self.viewer, number=channel_number):
            raise Http404


class OwnLink(AccountView):
    @operation("discord_read_link", answer=DiscordLinkSerializer)
    def get(self) -> Data:
        """See which Discord user is linked to your account.

        A link would outlast the token that made it, so its code comes only from the account page.
        """
        return {"user": link_of(self.token.user)}

    @operation("discord_unlink")
    def delete(self) -> None:
        """Unlink your account from Discord."""
        discord_unlink(user=self.token.user)
