"""What to offer someone who has typed `[[` and the start of a name."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypedDict

from django.db.models import Case, Exists, F, OuterRef, Q, When

from campaigns.models import Member
from wiki.access.links import Leads, visible_names
from wiki.links.syntax import Address, key_of, reads_as_dice, written
from wiki.models import Link, Name
from wiki.texts import readable

MOST_SUGGESTIONS = 10
MOST_WORDS = 8
NAMES_OF_A_SESSION = 3


class Suggestion(TypedDict):
    label: str
    kind: str
    insert: str


def suggestions(viewer: Member, query: str) -> list[Suggestion]:
    names = _matching(viewer, key_of(query))
    leads = Leads(viewer, {None: [Address(name.spelling) for name in names]})
    # The text may link to an earlier holder of the name already.
    held = Link.objects.filter(readable(viewer), key=OuterRef("key"), made_at__lt=OuterRef("until"))
    former = visible_names(viewer).filter(Exists(held), key__in=[name.key for name in names])
    holders = defaultdict(set)
    for name in former:
        holders[name.key].add(name.target_id)

    def insert(name: Name) -> str:
        plain, reached = written(name.spelling), leads.target(None, Address(name.spelling))
        reaches = holders[name.key] | {reached and reached.target_id}
        is_clear = reaches == {name.target_id} and not reads_as_dice(plain[2:-2])
        return plain if is_clear else written(name.spelling, name.mark)

    return [
        Suggestion(label=_label(name, names), kind=_kind(name), insert=insert(name))
        for name in names
    ]


def _matching(viewer: Member, typed: str) -> list[Name]:
    """Those that begin with it come first. With nothing typed, the latest to be named do."""
    names = visible_names(viewer).filter(
        *(Q(key__contains=word) for word in typed.split()[:MOST_WORDS]), until=None
    )
    fit = Case(
        When(key__startswith=typed, then=0), When(key__contains=f" {typed}", then=1), default=2
    )
    names = names.order_by(fit, "key", "since") if typed else names.order_by("-since", "key")
    names = names.annotate(
        category=F("page__category"), for_gms=F("page__for_gms"), is_npc=F("character__is_npc")
    )
    best: dict[object, Name] = {}
    for name in names[: MOST_SUGGESTIONS * NAMES_OF_A_SESSION]:
        best.setdefault(name.target_id, name)
    return list(best.values())[:MOST_SUGGESTIONS]


def _kind(name: Name) -> str:
    """A link shows its name to all who read the text, so a GM is told which are secret."""
    about = vars(name)
    kind: str = about["category"] or ("NPC" if about["is_npc"] else name.kind.capitalize())
    return f"{kind}, GMs only" if about["for_gms"] else kind


def _label(name: Name, offered: Sequence[Name]) -> str:
    alike = [
        each for each in offered if (each.spelling, _kind(each)) == (name.spelling, _kind(name))
    ]
    alike.sort(key=lambda each: each.since)
    place = f" ({alike.index(name) + 1} of {len(alike)})" if len(alike) > 1 else ""
    return name.spelling + place
