from campaigns import limits
from campaigns.archive.fields import BooleanField, Id, Reference, Text, Time
from campaigns.archive.records import Record
from campaigns.models import GameSession
from scenes.models import Line
from scenes.models.lines import LINE_LENGTH, LINES_TOOL


class LineRecord(Record[Line]):
    model, order, tool = Line, ("created_at", "text"), LINES_TOOL
    added_later = {"scene": ""}

    id = Id()
    session = Reference(GameSession, null=True)
    scene = Text(limits.LABEL_LENGTH)
    created_at = Time()
    text = Text(LINE_LENGTH, blank=False)
    is_secret = BooleanField()
    is_heading = BooleanField()
