from io import BytesIO
from itertools import count

from PIL import Image

from tests.support.cast import client_of
from wiki.actions.pictures import picture_add
from wiki.pictures.encoding import Encoded

_shades = count()


def drawn(size=(40, 30)):
    """Each is different, and takes no process to encode."""
    file, shade = BytesIO(), next(_shades)
    Image.new("RGB", size, (shade % 256, shade // 256, 90)).save(file, "WEBP", lossless=True)
    return Encoded.of(file.getvalue())


def add(actor, size=(40, 30)):
    return picture_add(actor=actor, encoded=drawn(size))


def sees(viewer, picture):
    status = client_of(viewer).get(picture.get_absolute_url()).status_code
    assert status in (200, 404)
    return status == 200


def seen_by(cast, picture):
    """The names of those besides the GM who can fetch it."""
    members = cast.player, cast.other_player, cast.spectator
    return {member.name for member in members if sees(member, picture)}
