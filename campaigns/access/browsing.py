"""Pages by kind and by tag, in any case. Give each function notes that the viewer may read."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import CharField, Count, Func, QuerySet

from campaigns.models import Note
from campaigns.text import fold

USUAL_KINDS = ("Place", "Faction", "Item", "Quest")


class Unnest(Func):
    function = "unnest"
    output_field = CharField()
    set_returning = True


@dataclass(frozen=True)
class Label:
    """A kind or a tag, with the number of pages that have it."""

    spellings: list[str]  # The commonest first.
    count: int

    def __str__(self) -> str:
        return self.spellings[0]

    def is_called(self, name: str) -> bool:
        return str(self).casefold() == name.casefold()


def kinds_of(notes: QuerySet[Note]) -> list[Label]:
    """In the order of the alphabet."""
    return _labels(notes.exclude(category="").values_list("category").annotate(Count("id")))


def tags_of(notes: QuerySet[Note]) -> list[Label]:
    """In the order of the alphabet."""
    return _labels(notes.annotate(tag=Unnest("tags")).values_list("tag").annotate(Count("id")))


def of_kind(notes: QuerySet[Note], kind: str) -> QuerySet[Note]:
    return notes.filter(category__in=_spellings(kind, kinds_of(notes)))


def tagged(notes: QuerySet[Note], tag: str) -> QuerySet[Note]:
    return notes.filter(tags__overlap=_spellings(tag, tags_of(notes)))


def _spellings(name: str, labels: list[Label]) -> list[str]:
    return next((label.spellings for label in labels if label.is_called(name)), [])


def _labels(counted: "QuerySet[Note, tuple[str, int]]") -> list[Label]:
    spelt: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for name, count in sorted(counted.order_by()):
        spelt[name.casefold()][name] = count
    labels = (
        Label([name for name, _ in counts.most_common()], counts.total())
        for counts in spelt.values()
    )
    return sorted(labels, key=lambda label: fold(str(label)))
