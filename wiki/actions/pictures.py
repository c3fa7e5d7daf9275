from uuid import UUID

from campaigns.actions.locking import GMS, PLAYERS_AND_GMS, locked
from campaigns.models import Member
from wiki.access.pictures import get_picture
from wiki.models import Picture
from wiki.pictures.encoding import Encoded
from wiki.pictures.storing import picture_store, room_take


def picture_add(*, actor: Member, encoded: Encoded) -> Picture:
    """`encoded` is from `wiki.pictures.encoding`. Adding the same again gives the same picture.

    Until a text uses it, it is for the actor and the GMs.
    """
    with locked(actor, PLAYERS_AND_GMS) as actor:
        picture = picture_store(actor, encoded)
        room_take(actor.campaign)
        return picture


def picture_delete(*, actor: Member, picture_id: UUID) -> None:
    """Its showings go with it, and texts that use it are left with its caption."""
    with locked(actor, GMS) as actor:
        get_picture(actor, picture_id).delete()
