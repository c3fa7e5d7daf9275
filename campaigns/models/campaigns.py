import json
from collections.abc import Mapping
from dataclasses import asdict
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.sorting import ALPHABETICAL
from campaigns import limits
from campaigns.models.base import PublicModel
from campaigns.models.rulebooks import RulebookVersion, rules_of
from campaigns.sheets.counters import Counter, read_counters
from campaigns.systems import System
from campaigns.systems.games import game_named
from campaigns.systems.sheets import Trait, Traits
from campaigns.text import free_key

if TYPE_CHECKING:
    from campaigns.models.events import Event


class Posting(models.TextChoices):
    EVERYONE = "everyone", "Everyone, spectators too"
    PLAYERS = "players", "GMs and players"
    NOBODY = "nobody", "Nobody"


class Campaign(PublicModel):
    name = models.CharField(max_length=limits.NAME_LENGTH, db_collation=ALPHABETICAL)
    description = models.TextField(max_length=limits.NOTE_LENGTH, blank=True)
    system = models.CharField(max_length=32)
    # The newest version of its rulebook. A system that is written in Python has none.
    rulebook = models.OneToOneField(
        RulebookVersion, models.PROTECT, null=True, blank=True, related_name="+"
    )
    # Where a GM has widened a sheet's values: see `campaigns.systems.ranges`.
    ranges = models.JSONField(default=dict, blank=True)
    # The campaign's lists, each entry a `Trait` as a dict.
    lists = models.JSONField(default=list)
    # What every character counts, such as health: [{"key": …, "name": …}], and any other
    # fields of a `Counter` that a GM has chosen.
    counters = models.JSONField(default=list, blank=True)
    luck_enabled = models.BooleanField(default=True)
    luck_refilled_at = models.DateTimeField(null=True, blank=True)
    posting = models.CharField(
        max_length=16, choices=Posting, default=Posting.EVERYONE, db_default=Posting.EVERYONE
    )

    live_session = models.OneToOneField(
        "GameSession", models.PROTECT, null=True, blank=True, related_name="+"
    )
    scene = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    # Such as "clocks", from the first one on, so that a group that only rolls dice is spared the
    # queries for the rest. A secret clock counts too: never show it.
    tools_used = ArrayField(models.CharField(max_length=32), default=list, blank=True)
    # The time of the latest write, only moving forward. It betrays secret rolls: never show it.
    clock = models.DateTimeField(default=timezone.now)

    created_at = models.DateTimeField(default=timezone.now)
    archived_at = models.DateTimeField(null=True, blank=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign_home", args=[self.id])

    @property
    def rules(self) -> System:
        if self.rulebook_id:
            return rules_of(self.system, self.rulebook_id)
        system = game_named(self.system)
        return _widened(system, json.dumps(self.ranges)) if self.ranges else system

    def start_lists(self, rules: System) -> None:
        """Give a new campaign the traits and counters that its game starts with."""
        self.lists, self.counters = [asdict(trait) for trait in rules.starting_traits], []
        for name in rules.starting_counters:
            key = free_key(name, "counter", [each["key"] for each in self.counters])
            self.counters.append({"key": key, "name": name})

    @property
    def traits(self) -> Traits:
        return _traits(tuple((t["key"], t["kind"], t["name"], *t["uses"]) for t in self.lists))

    @property
    def counters_by_key(self) -> Mapping[str, Counter]:
        return _counters(tuple(tuple(entry.items()) for entry in self.counters))

    @property
    def health(self) -> Counter | None:
        """The counter that says who is down."""
        return next((each for each in self.counters_by_key.values() if each.is_health), None)

    @property
    def uses_luck(self) -> bool:
        return self.luck_enabled and self.rules.has_luck

    @cached_property
    def events_stored(self) -> dict[object, "Event"]:
        """For `event_store_once`. Each write reads the campaign anew, and so starts with none."""
        return {}


@lru_cache(maxsize=64)
def _widened(system: System, ranges: str) -> System:
    return system.with_ranges(json.loads(ranges))


@lru_cache(maxsize=64)
def _counters(entries: tuple[tuple[tuple[str, object], ...], ...]) -> Mapping[str, Counter]:
    return read_counters([dict(entry) for entry in entries])


@lru_cache(maxsize=64)
def _traits(entries: tuple[tuple[str, ...], ...]) -> Traits:
    """One roll asks for these a dozen times. They are found by content, so never stale."""
    return Traits(Trait(key, kind, name, tuple(uses)) for key, kind, name, *uses in entries)
