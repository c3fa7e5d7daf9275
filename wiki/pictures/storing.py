"""The steps of adding pictures. An import stores many before it takes the campaign's lock."""

from typing import NamedTuple

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import Count, Sum

from campaigns.actions.locking import now
from campaigns.actions.tools import tool_use
from campaigns.models import Campaign, Member
from wiki.models import Picture
from wiki.models.pictures import MOST_PICTURES, PICTURES_TOOL
from wiki.pictures.encoding import Encoded


class Room(NamedTuple):
    pictures: int
    taken: int  # In bytes, as is the next.
    most: int


def room_in(campaign: Campaign) -> Room:
    sums = campaign.pictures.aggregate(pictures=Count("id"), taken=Sum("size", default=0))
    return Room(**sums, most=settings.ROLLBOOK_PICTURES_MEGABYTES * 2**20)


def picture_store(actor: Member, encoded: Encoded) -> Picture:
    """Only the actor's own equal picture is used again: another's may be a secret."""
    own = {"campaign": actor.campaign, "added_by": actor, "digest": encoded.digest}
    picture = Picture.objects.filter(**own).defer("image").first()
    if picture is None:
        size = len(encoded.image)
        return Picture.objects.create(**own, **encoded._asdict(), size=size, added_at=now())
    if picture.unused_since:
        picture.unused_since = None
        picture.save(update_fields=["unused_since"])
    return picture


def room_take(campaign: Campaign) -> None:
    """Under the lock, in the transaction that stored them. It refuses what does not fit."""
    room = room_in(campaign)
    if room.pictures > MOST_PICTURES:
        problem = f"A campaign has at most {MOST_PICTURES:,} pictures."
    elif room.taken > room.most:
        problem = f"A campaign’s pictures take at most {room.most // 2**20:,} MB."
    else:
        return tool_use(campaign, PICTURES_TOOL)
    raise ValidationError({"picture": f"{problem} A GM can delete some to make room."})
