"""What Discord sends when someone types a command, or presses one of its buttons."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

NUMBER = re.compile(r"[0-9]{1,20}")
# Surrogates and NUL, which JSON can carry and PostgreSQL cannot.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
THREADS = (10, 11, 12)  # Types of channel. The parent of any other is only a category.
MANAGING = 1 << 3 | 1 << 4  # The permissions Administrator and Manage Channels.


class Kind(IntEnum):
    PING = 1
    COMMAND = 2
    BUTTON = 3
    SUGGESTION = 4


class MalformedError(Exception):
    pass


@dataclass(frozen=True)
class Interaction:
    kind: Kind
    id: str = ""
    # It lets whoever holds it answer in the application's name.
    token: str = field(default="", repr=False)
    # Of a button, this is what its `custom_id` has before the first colon.
    command: str = ""
    # Those that were given. While someone types, a required one may be missing, and a number text.
    options: Mapping[str, Any] = field(default_factory=dict)
    focused: str = ""
    custom_id: str = ""
    user_number: str = ""
    user_name: str = ""
    server_number: str = ""
    channel_number: str = ""
    channel_name: str = ""
    parent_number: str = ""  # Of a thread, the channel that it is in.
    manages_channel: bool = False
    site_url: str = ""  # What links in the reply start with.

    @property
    def key(self) -> str:
        """The one-time key for an action, so that a repeated interaction acts once."""
        return f"discord-{self.id}"


def read_interaction(body: bytes, site_url: str) -> Interaction:
    try:
        return _read(json.loads(body), site_url)
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise MalformedError from None


def _read(sent: dict[str, Any], site_url: str) -> Interaction:
    kind = Kind(sent["type"])
    if kind is Kind.PING:
        return Interaction(kind)
    data, member, channel = sent["data"], sent.get("member") or {}, sent.get("channel") or {}
    user, options = member.get("user") or sent["user"], data.get("options") or []
    custom_id = _text(data["custom_id"]) if kind is Kind.BUTTON else ""
    return Interaction(
        kind,
        id=_number(sent["id"]),
        token=_text(sent["token"]),
        command=custom_id.partition(":")[0] or _text(data["name"]),
        options={each["name"]: _value(each["value"]) for each in options if "value" in each},
        focused=next((_text(each["name"]) for each in options if each.get("focused")), ""),
        custom_id=custom_id,
        user_number=_number(user["id"]),
        user_name=_text(user.get("username") or user["id"]),
        server_number=_text(sent.get("guild_id") or ""),
        channel_number=_number(channel.get("id") or sent["channel_id"]),
        channel_name=_text(channel.get("name") or ""),
        parent_number=_number(channel["parent_id"]) if channel.get("type") in THREADS else "",
        manages_channel=bool(int(member.get("permissions") or 0) & MANAGING),
        site_url=site_url,
    )


def _number(value: str) -> str:
    if not NUMBER.fullmatch(value):
        raise ValueError
    return value


def _text(value: str) -> str:
    return UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value)


def _value(value: object) -> object:
    return _text(value) if isinstance(value, str) else value
