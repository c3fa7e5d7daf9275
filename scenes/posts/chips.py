"""The rolls of a post, each as a chip where its `[[dice]]` stand in the text."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product, takewhile
from operator import eq
from uuid import UUID

from campaigns.models import Campaign, Member
from campaigns.systems.values import number
from rolls.access.roll_view import SeenRoll, see
from rolls.access.rolls import with_record
from rolls.models import Roll
from scenes.models import Post, PostRoll
from scenes.posts.markup import Slot


@dataclass(frozen=True)
class Thrown:
    """Never hand one to a template: its rolls hold what the viewer may not see."""

    slot: Slot
    rolls: Sequence[Roll]  # The post's own, and then each that a GM threw in place of the last.

    def seen_by(self, viewer: Member) -> SeenRoll | None:
        """The latest that the viewer can trace to the post."""
        latest = None
        for roll in self.rolls:
            if not (seen := see(roll, viewer)):
                break
            latest = seen
        return latest


@dataclass(frozen=True)
class Chip:
    source: str
    note: str = ""
    total: str = ""
    outcome: str = ""
    tone: str = ""
    url: str = ""
    is_void: bool = False

    @property
    def is_blank(self) -> bool:
        return not (self.total or self.outcome)


def thrown_by(campaign: Campaign, posts: Iterable[Post]) -> dict[UUID, list[Thrown]]:
    """By post. Those that cannot have rolled cost no query."""
    ids = [post.id for post in posts if post.edited_at or "[[" in post.text]
    if not ids:
        return {}
    asked = list(PostRoll.objects.filter(post__in=ids).order_by("position"))
    rolls = with_record(campaign.rolls.filter(id__in=[each.roll_id for each in asked]))
    chains = {roll.id: [roll] for roll in rolls}
    growing = list(chains.values())
    while voided := {chain[-1].id: chain for chain in growing if chain[-1].voided}:
        growing = []
        for reroll in with_record(campaign.rolls.filter(replaces__in=voided)):
            assert reroll.replaces_id
            growing.append(voided[reroll.replaces_id])
            growing[-1].append(reroll)
    by_post = defaultdict(list)
    for each in asked:
        slot = Slot(each.source, each.before, each.after)
        by_post[each.post_id].append(Thrown(slot, chains[each.roll_id]))
    return dict(by_post)


def chips_for(
    viewer: Member, slots: Sequence[Slot], thrown: Sequence[Thrown]
) -> tuple[list[Chip], list[Chip]]:
    """One for each slot, and then those of the rolls whose dice an edit took out."""
    chips = [_chip(each.slot.source, each.seen_by(viewer)) for each in thrown]
    places = _places(slots, [each.slot for each in thrown])
    in_the_text = [
        chips[places[place]] if place in places else Chip(slot.source, "not rolled")
        for place, slot in enumerate(slots)
    ]
    return in_the_text, [chip for index, chip in enumerate(chips) if index not in places.values()]


def _places(slots: Sequence[Slot], rolled: Sequence[Slot]) -> dict[int, int]:
    """Which roll each slot has. Among equal dice, a roll stays with the words that it had."""
    pairs = sorted(
        (slot != first, -_likeness(slot, first), index, place)
        for (index, first), (place, slot) in product(enumerate(rolled), enumerate(slots))
        if slot.source == first.source
    )
    places: dict[int, int] = {}
    for *_, index, place in pairs:
        if place not in places and index not in places.values():
            places[place] = index
    return places


def _likeness(one: Slot, other: Slot) -> int:
    """How far the words agree, reading outward from the dice."""
    sides = (one.before[::-1], other.before[::-1]), (one.after, other.after)
    return sum(sum(takewhile(bool, map(eq, *side))) for side in sides)


def _chip(source: str, roll: SeenRoll | None) -> Chip:
    if roll is None:
        return Chip(source, "hidden")
    totals = [each for side in roll.sides for each in side.totals]
    if not totals and roll.total is not None:
        totals = [roll.total]
    notes = {
        "void": roll.voided,
        "rerolled": roll.is_reroll,
        "ruled by the GM": roll.ruled,
        "the GM sees the total": not totals,
    }
    return Chip(
        source,
        note=", ".join(note for note, applies in notes.items() if applies),
        total=", ".join(map(number, totals)),
        outcome=roll.outcome.label if roll.outcome else "",
        tone=roll.outcome.tone if roll.outcome else "",
        url=roll.url if roll.linked else "",
        is_void=roll.voided,
    )
