from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import Count, Sum

from campaigns.actions.locking import PLAYERS_AND_GMS, locked, now
from campaigns.actions.tools import tool_use
from campaigns.models import Member
from wiki.models import Picture
from wiki.models.pictures import MOST_PICTURES, PICTURES_TOOL
from wiki.pictures.encoding import Encoded


def picture_add(*, actor: Member, encoded: Encoded) -> Picture:
    """`encoded` is from `wiki.pictures.encoding`. Only the actor sees it until a text uses it."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        _require_room(actor, len(encoded.image))
        tool_use(actor.campaign, PICTURES_TOOL)
        return actor.campaign.pictures.create(
            added_by=actor, added_at=now(), size=len(encoded.image), **encoded._asdict()
        )


def _require_room(actor: Member, size: int) -> None:
    taken = actor.campaign.pictures.aggregate(count=Count("id"), size=Sum("size", default=0))
    megabytes = settings.ROLLBOOK_PICTURES_MEGABYTES
    if taken["count"] >= MOST_PICTURES:
        problem = f"A campaign has at most {MOST_PICTURES:,} pictures."
    elif taken["size"] + size > megabytes * 2**20:
        problem = f"A campaign’s pictures take at most {megabytes:,} MB."
    else:
        return
    raise ValidationError({"picture": f"{problem} A GM can delete some to make room."})
