from campaigns.actions.sessions import AFTER_UNDOING_START
from campaigns.archive.records import RECORDS
from campaigns.events.kinds import EVENT_KINDS
from rolls.history.log import ENTRY_KINDS
from scenes.actions.lines import LINE_EVENT, lines_release
from scenes.lines.entries import LineEntries
from scenes.lines.events import LINE
from scenes.lines.records import LineRecord

EVENT_KINDS.register(LINE_EVENT, LINE)
ENTRY_KINDS.register("line", LineEntries())
RECORDS.register("line", LineRecord)
AFTER_UNDOING_START.register("lines", lines_release)
