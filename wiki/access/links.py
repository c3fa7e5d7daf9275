"""Where a link leads for one reader, and what links to a thing.

Only the names of what the reader may open take part, so a secret makes no difference to them.
`_followed` and `_leading_to` are one rule, in Python and in SQL, and a test holds them equal.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Subquery, When

from campaigns.access.characters import readable_characters
from campaigns.access.notes import readable_notes
from campaigns.models import Campaign, Member
from rolls.access.visibility import onlooker
from wiki.links.names import Target, naming
from wiki.links.syntax import Address
from wiki.models import Link, Name
from wiki.models.links import LINKS_TOOL
from wiki.texts import Place, TextKind, held_in, kinds_in_use, readable


def visible_names(viewer: Member) -> QuerySet[Name]:
    """Of all that the viewer may open, with former names. An introduced NPC's sheet is closed."""
    names = Name.objects.filter(campaign=viewer.campaign_id)
    if viewer.is_gm:
        return names
    page = Exists(readable_notes(viewer).filter(id=OuterRef("page")))
    character = Exists(readable_characters(viewer).filter(id=OuterRef("character")))
    return names.filter(Q(session__isnull=False) | page | character)


class Leads:
    """Where the links of some texts lead for one reader. It takes two queries for any number.

    The addresses are by the id of what holds the text, or None for one that is not stored.
    """

    def __init__(
        self, viewer: Member, addresses: Mapping[UUID | None, Collection[Address]]
    ) -> None:
        self._addresses = addresses
        keys = {address.key for each in addresses.values() for address in each}
        self._names: dict[str, list[Name]] = defaultdict(list)
        for name in visible_names(viewer).filter(key__in=keys).order_by("since", "mark"):
            self._names[name.key].append(name)
        links = Link.objects.filter(held_in([*filter(None, addresses)]), key__in=[*self._names])
        links = links.filter(campaign=viewer.campaign_id).order_by("-made_at")
        rows = (links if viewer.is_gm else links.filter(is_secret=False)).values_list(
            "note", "entry_id", "key", "mark", "made_at"
        )
        self._ages = {(note or entry, key, mark): at for note, entry, key, mark, at in rows}
        self._found: dict[tuple[str, str, datetime | None], Name | None] = {}

    def target(self, holder_id: UUID | None, address: Address) -> Name | None:
        key = address.key
        asked = address.spelling, address.mark, self._ages.get((holder_id, key, address.mark))
        if asked not in self._found:
            self._found[asked] = _followed(self._names.get(key, ()), *asked)
        return self._found[asked]

    def in_vain(self) -> set[str]:
        """The keys of the links that lead to nothing."""
        return {
            address.key
            for holder_id, each in self._addresses.items()
            for address in each
            if address.spelling and not self.target(holder_id, address)
        }


def _followed(
    names: Sequence[Name], spelling: str, mark: str, made_at: datetime | None
) -> Name | None:
    """The one with its mark, or else one that was spelt just so, or else the first to have it.

    A link that is not stored counts as made now.
    """

    def came_later(name: Name) -> bool:
        return made_at is not None and name.since > made_at

    def rank(name: Name) -> int:
        return 0 if name.mark == mark else 2 - (name.spelling == spelling and not came_later(name))

    had = (name for name in names if not name.until or (made_at and name.until > made_at))
    fitting = (name for name in had if mark in ("", name.mark) or came_later(name))
    return min(fitting, key=rank, default=None)


def kept_from_some(campaign: Campaign, keys: set[str]) -> set[str]:
    """Those of the names that no text for everyone links to."""
    if not keys:
        return keys
    links = Link.objects.filter(readable(onlooker(campaign)), key__in=keys)
    return keys - set(links.values_list("key", flat=True).distinct())


def _leading_to(viewer: Member, target: Target) -> QuerySet[Link]:
    if LINKS_TOOL not in viewer.campaign.tools_used:
        return Link.objects.none()
    made_at = OuterRef("made_at")
    has_mark, came_later = Q(mark=OuterRef("mark")), Q(since__gt=made_at)
    has_any = Q(mark__startswith=OuterRef("mark"))  # That of the link, if it has one.
    rank = Case(
        When(has_mark, then=0),
        When(Q(spelling=OuterRef("spelling")) & ~came_later, then=1),
        default=2,
    )
    had = visible_names(viewer).filter(Q(until=None) | Q(until__gt=made_at), key=OuterRef("key"))
    followed = had.filter(has_any | came_later).alias(rank=rank).order_by("rank", "since", "mark")
    # Read first, so that the index gives the links in order.
    keys = set(Name.objects.filter(naming([target])).values_list("key", flat=True))
    links = Link.objects.filter(readable(viewer), key__in=keys).exclude(note=target.id)
    # Compared outside, the planner expects few to match, and checks them all before it sorts.
    is_target = followed.annotate(is_target=naming([target])).values("is_target")
    return links.filter(Subquery(is_target[:1]))


def linking_to(viewer: Member, target: Target, kind: TextKind) -> QuerySet[Any]:
    """All the texts of one kind that link to something which the viewer may open."""
    return kind.readable(viewer).filter(id__in=_leading_to(viewer, target).values(kind.column))


def backlinks(viewer: Member, target: Target, most: int) -> tuple[dict[str, list[Place]], bool]:
    """The places of the latest links to it, by the kind of their text, and whether it has more."""
    latest = _leading_to(viewer, target).order_by("-made_at").values_list("note", "entry_id")
    rows = list(latest[: most + 1])
    held = {
        "note_id": {note for note, _ in rows[:most] if note},
        "entry_id": {entry for _, entry in rows[:most] if entry},
    }
    places = {
        key: list(kind.places(viewer, list(kind.readable(viewer).filter(id__in=held[kind.column]))))
        for key, kind in kinds_in_use(viewer.campaign).items()
        if held[kind.column]
    }
    return {key: found for key, found in places.items() if found}, len(rows) > most
