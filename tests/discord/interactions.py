"""People in Discord, whose commands arrive signed as Discord signs them."""

import itertools
import json
from dataclasses import dataclass, replace

from django.test import Client, override_settings
from django.urls import reverse
from django.utils import timezone
from nacl.signing import SigningKey

from bridges.models import DiscordChannel, DiscordUser
from tests.discord.limits import check_answer
from tests.discord.stand_in import unescaped

KEY = SigningKey(b"a seed that is only for tests...")
APPLICATION, SECRET = "400000000000000001", "made-up-client-secret"
SERVER, CHANNEL = "500000000000000001", "600000000000000001"
SETTINGS = {
    "ROLLBOOK_DISCORD_APPLICATION_ID": APPLICATION,
    "ROLLBOOK_DISCORD_PUBLIC_KEY": KEY.verify_key.encode().hex(),
    "ROLLBOOK_DISCORD_CLIENT_SECRET": SECRET,
}
OPTION_TYPES = {str: 3, int: 4, bool: 5}

_numbers = itertools.count(700000000000000001)


def new_number():
    return str(next(_numbers))


def signed(body, key=KEY, timestamp=None):
    """The headers for a body."""
    timestamp = str(timestamp or int(timezone.now().timestamp()))
    signature = key.sign(timestamp.encode() + body).signature.hex()
    return {"X-Signature-Ed25519": signature, "X-Signature-Timestamp": timestamp}


def post(body, headers):
    with override_settings(**SETTINGS):
        client, path = Client(enforce_csrf_checks=True), reverse("discord_interactions")
        return client.post(path, body, "application/json", headers=headers)


def send(interaction):
    """The first answer, which has passed Discord's limits."""
    body = json.dumps(interaction).encode()
    response = post(body, signed(body))
    assert response.status_code == 200
    check_answer(interaction["type"], response.json())
    return response.json()


@dataclass
class Message:
    data: dict
    interaction: dict | None = None

    @property
    def private(self):
        return bool(self.data.get("flags", 0) & 64)

    @property
    def cards(self):
        return [embed["description"] for embed in self.data.get("embeds", [])]

    @property
    def text(self):
        """Its content and cards, without their escapes."""
        return unescaped("\n".join(filter(None, [self.data.get("content"), *self.cards])))

    @property
    def buttons(self):
        return [button for row in self.data.get("components", []) for button in row["components"]]

    def again(self):
        """The answer to the very same interaction."""
        return Message(send(self.interaction)["data"], self.interaction)


@dataclass(frozen=True)
class Person:
    number: str
    name: str = "someone"
    channel: str = CHANNEL
    parent: str | None = None
    permissions: int = 0

    def in_channel(self, number, parent=None):
        """With a `parent`, it is a thread of that channel."""
        return replace(self, channel=number, parent=parent)

    def run(self, command, /, **options):
        return self._message(self.command(command, **options))

    def press(self, button):
        return self._message(self.pressing(button))

    def suggestions(self, command, focused, /, **options):
        """Their values by name, for the option `focused`."""
        choices = send(self.typing(command, focused, **options))["data"]["choices"]
        return {choice["name"]: choice["value"] for choice in choices}

    def command(self, name, /, **options):
        given = [
            {"name": key, "type": OPTION_TYPES[type(value)], "value": value}
            for key, value in options.items()
        ]
        return self._interaction(2, {"name": name, "type": 1, "options": given})

    def pressing(self, button):
        """One of a message's buttons, or a `custom_id`."""
        custom_id = button if isinstance(button, str) else button["custom_id"]
        return self._interaction(3, {"custom_id": custom_id, "component_type": 2})

    def typing(self, command, focused, /, **options):
        interaction = self.command(command, **{focused: "", **options}) | {"type": 4}
        interaction["data"]["options"][0]["focused"] = True
        return interaction

    def _message(self, interaction):
        return Message(send(interaction)["data"], interaction)

    def _interaction(self, kind, data):
        number, user = new_number(), {"id": self.number, "username": self.name}
        channel = {"id": self.channel, "name": "the-table", "type": 11 if self.parent else 0}
        return {
            "id": number,
            "application_id": APPLICATION,
            "type": kind,
            "token": f"token-of-{number}",
            "guild_id": SERVER,
            "channel_id": self.channel,
            "channel": channel | {"parent_id": self.parent},
            "member": {"user": user, "permissions": str(self.permissions)},
            "data": data,
        }


def in_discord(member, channel=CHANNEL):
    """A member who has linked their account, in a channel that is tied to their campaign."""
    DiscordChannel.objects.update_or_create(number=channel, defaults={"campaign": member.campaign})
    link, _ = DiscordUser.objects.get_or_create(
        user=member.user, defaults={"number": new_number(), "name": member.name}
    )
    return Person(link.number, link.name, channel)
