"""A page or a download with only what every player may see, whoever asks for it."""

from django.http import HttpRequest

from campaigns.models import Member
from rolls.access.visibility import onlooker

FOR_PLAYERS = {"for": "players"}


def reader_of(request: HttpRequest, viewer: Member) -> Member:
    """Whose eyes to read with: the viewer's own, or with `?for=players` an onlooker's."""
    asked = FOR_PLAYERS.items() <= request.GET.dict().items()
    return onlooker(viewer.campaign) if asked else viewer


def is_players_version(reader: Member) -> bool:
    return reader.user_id is None


def file_name_mark(reader: Member) -> str:
    """So that a GM can tell the file to hand out from their own."""
    return "-for-players" if is_players_version(reader) else ""
