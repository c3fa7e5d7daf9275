"""Keeping the names of pages, characters and sessions. It runs under the lock of their write."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Q

from campaigns.models import Campaign, Character, GameSession, Note
from wiki.links.syntax import key_of, tidied
from wiki.models import Link, Name
from wiki.models.links import FORMER_NAMES, MARK_LENGTH

Target = Note | Character | GameSession

NAMING_FIELDS = {"name", "is_extra", "title", "number"}


def kind_of(target: Target) -> str:
    if isinstance(target, Note):
        return "page"
    return "character" if isinstance(target, Character) else "session"


def spellings_of(target: Target) -> set[str]:
    if isinstance(target, Character):
        names = [] if target.is_extra else [target.name]
    elif isinstance(target, GameSession) and target.number:
        names = [f"Session {target.number}", str(target), target.title]
    else:
        names = [target.title]
    return {tidied(name) for name in names} - {""}


def first_mark(target: Target) -> str:
    """The mark that it gets with its first name."""
    return target.id.hex[:MARK_LENGTH]


def naming(targets: Collection[Target]) -> Q:
    ids = defaultdict(list)
    for target in targets:
        ids[f"{kind_of(target)}__in"].append(target.id)
    return Q(*ids.items(), _connector=Q.OR)


def names_follow(campaign: Campaign, targets: Sequence[Target], *, are_new: bool = False) -> None:
    had: dict[UUID, list[Name]] = defaultdict(list)
    if targets and not are_new:
        for name in Name.objects.filter(naming(targets)).order_by("since", "id"):
            had[name.target_id].append(name)
    added = [name for target in targets for name in _renamed(campaign, target, had[target.id])]
    Name.objects.bulk_create(added, batch_size=1_000)


def names_follow_save(
    instance: Character | GameSession,
    created: bool,
    update_fields: Collection[str] | None,
    **_: Any,
) -> None:
    """Receives `post_save`, since many actions make or rename a character or a session."""
    if update_fields is None or NAMING_FIELDS.intersection(update_fields):
        names_follow(instance.campaign, [instance], are_new=created)


def _renamed(campaign: Campaign, target: Target, had: list[Name]) -> Iterator[Name]:
    """End the names that it no longer has, and give those that it has gained."""
    spellings = spellings_of(target)
    current = [name for name in had if name.until is None]
    former = [name for name in had if name.until]
    for name in current:
        if name.spelling in spellings:
            continue
        # When a start is undone, the next session to start takes the number and the links to it.
        is_unnumbered = isinstance(target, GameSession) and target.number is None
        if is_unnumbered and name.key.removeprefix("session ").isdecimal():
            name.delete()
        else:
            _end(name, former, campaign.clock)
    for spelling in sorted(spellings - {name.spelling for name in current}):
        yield Name(
            campaign=campaign,
            spelling=spelling,
            key=key_of(spelling),
            mark=had[0].mark if had else first_mark(target),
            since=campaign.clock,
            **{f"{kind_of(target)}_id": target.id},
        )


def _end(name: Name, former: list[Name], now: datetime) -> None:
    """It is kept only for the links that were made until now."""
    if not Link.objects.filter(campaign=name.campaign_id, key=name.key).exists():
        name.delete()
        return
    name.until = now
    name.save(update_fields=["until"])
    former.append(name)
    if len(former) > FORMER_NAMES:
        former.pop(0).delete()
