from collections.abc import Iterator
from math import ceil

from campaigns import limits
from campaigns.archive import fields
from campaigns.archive.fields import BooleanField, Id, Number, Reference, Time
from campaigns.archive.records import Parts, Record, require
from campaigns.models import Campaign, Member, Note
from wiki.models import Picture, PictureUse
from wiki.models.pictures import MOST_PICTURES, PICTURES_TOOL
from wiki.pictures.encoding import FRAME, STORED_MEGABYTES, Encoded
from wiki.pictures.storing import room_in


class PictureRecord(Record[Picture]):
    model, order, tool = Picture, ("added_at", "digest", "id"), PICTURES_TOOL
    is_a_file = True

    id = Id()
    added_by = Reference(Member)
    added_at = Time()
    image = fields.Picture("A picture", megabytes=STORED_MEGABYTES, pixels=max(FRAME.size))

    def complete(self, row: Picture, campaign: Campaign, parts: Parts) -> None:
        encoded = Encoded.of(bytes(row.image))
        row.width, row.height = encoded.width, encoded.height
        row.size, row.digest = len(encoded.image), encoded.digest

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        room = room_in(campaign)
        yield "pictures", room.pictures, MOST_PICTURES
        yield "MB of pictures on this site", ceil(room.taken / 2**20), room.most // 2**20


class PictureUseRecord(Record[PictureUse]):
    """The texts alone would not tell whether their writers could see the pictures."""

    model = PictureUse
    order = ("picture__added_at", "picture__digest", "note__updated_at", "id")

    picture = Reference(Picture)
    note = Reference(Note, null=True)
    entry_id = Id(allow_null=True)
    is_secret = BooleanField()
    times = Number(0, limits.NOTE_LENGTH)
    shown_until = Number(1, null=True)

    def complete(self, row: PictureUse, campaign: Campaign, parts: Parts) -> None:
        require(bool(row.note_id) != bool(row.entry_id), "It is in a note or in a post.")
