from collections.abc import Iterator, Mapping

from django.db.models import Exists, OuterRef, QuerySet

from campaigns.archive.fields import BooleanField, ChoiceField, Id, Reference, Text, Time
from campaigns.archive.records import Record
from campaigns.models import Campaign
from engine.rulebooks.parts import THREADS
from rolls.models import Effect, Roll
from scenes.actions.threads import THREAD_EFFECT
from scenes.models import Thread
from scenes.models.threads import OPEN_THREADS, THREAD_LENGTH, THREADS_TOOL


class ThreadRecord(Record[Thread]):
    model, order, tool = Thread, ("created_at", "id"), THREADS_TOOL

    id = Id()
    roll = Reference(Roll)
    kind = ChoiceField(THREADS)
    outcome = Text(32)
    text = Text(THREAD_LENGTH, blank=False)
    shared = BooleanField()
    created_at = Time()
    settled_at = Time(null=True)

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        yield "open threads", campaign.threads.filter(settled_at=None).count(), OPEN_THREADS

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Thread]]:
        standing = Effect.objects.filter(kind=THREAD_EFFECT, undone_at=None)
        on_its_card = standing.filter(roll=OuterRef("roll"), subject=OuterRef("id"))
        return {
            "A thread is not on its roll’s card.": campaign.threads.exclude(Exists(on_its_card))
        }
