"""What to say of an address that leads nowhere. Nothing here tells hidden from missing."""

from typing import Any

from django.http import HttpRequest
from django.urls import is_valid_path, reverse

from accounts.models import User
from campaigns.access.members import why_shut_out

NOUNS = {
    "award_id": "award",
    "batch_id": "log",
    "character_id": "character",
    "clock_id": "clock",
    "condition_id": "condition",
    "entry_id": "entry",
    "fight_id": "fight",
    "formula_id": "formula",
    "invitation_id": "invitation",
    "item_id": "item",
    "link_id": "link",
    "member_id": "member",
    "note_id": "page",
    "notice_id": "notice",
    "poll_id": "poll",
    "picture_id": "picture",
    "post_id": "post",
    "request_id": "request",
    "roll_id": "roll",
    "roll_note_id": "note",
    "saved_test_id": "test",
    "session_id": "session",
    "showing_id": "handout",
    "table_id": "table",
    "task_id": "task",
    "thread_id": "thread",
    "token_id": "token",
    "user_id": "account",
}


def shut_out(request: HttpRequest) -> str:
    """Why the campaign in the address is closed to someone who was in it."""
    campaign_id = _arguments(request).get("campaign_id")
    user = getattr(request, "user", None)
    return why_shut_out(user, campaign_id) if campaign_id and isinstance(user, User) else ""


def no_longer_here(request: HttpRequest) -> str:
    """For a button or a form, which named something that was there when its page was drawn."""
    named = [name for name in _arguments(request) if name != "campaign_id"]
    noun = NOUNS.get(named[0]) if len(named) == 1 else None
    return f"{f'That {noun}' if noun else 'That'} is no longer here, so nothing was changed."


def page_above(request: HttpRequest) -> str:
    """The page of the section that the address is in, which shows how things stand."""
    campaign_id = _arguments(request).get("campaign_id")
    top = reverse("campaign_home", args=[campaign_id]) if campaign_id else reverse("home")
    section = f"{top}{request.path.removeprefix(top).partition('/')[0]}/"
    return section if section != request.path and is_valid_path(section) else top


def _arguments(request: HttpRequest) -> dict[str, Any]:
    return request.resolver_match.kwargs if request.resolver_match else {}
