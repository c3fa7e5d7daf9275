from scenes.models.awards import Award, AwardShare
from scenes.models.batches import Batch, BatchSpeaker
from scenes.models.clocks import Clock, ClockMove
from scenes.models.conditions import Condition
from scenes.models.fights import Entry, Fight, Initiative
from scenes.models.items import Item, PastUse
from scenes.models.lines import Line
from scenes.models.posts import Post, PostRoll, PostVersion, Voice
from scenes.models.speaker_counts import SpeakerCount
from scenes.models.stash import StashChange, StashMoney
from scenes.models.tables import RandomTable, TableResult
from scenes.models.threads import Thread

__all__ = [
    "Award",
    "AwardShare",
    "Batch",
    "BatchSpeaker",
    "Clock",
    "ClockMove",
    "Condition",
    "Entry",
    "Fight",
    "Initiative",
    "Item",
    "Line",
    "PastUse",
    "Post",
    "PostRoll",
    "PostVersion",
    "RandomTable",
    "SpeakerCount",
    "StashChange",
    "StashMoney",
    "TableResult",
    "Thread",
    "Voice",
]
