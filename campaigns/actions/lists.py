"""A campaign's own lists: its traits and its counters. Keys never change, so names freely can."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import asdict, replace
from typing import Any, TypedDict, Unpack

from django.core.exceptions import ValidationError

from accounts.registries import Registry
from campaigns.access.lists import get_counter, get_editable_trait
from campaigns.actions.amounts import amounts_follow_name
from campaigns.actions.checks import clean_name
from campaigns.actions.events import event_for
from campaigns.actions.locking import GMS, locked
from campaigns.actions.saved_tests import saved_options, saved_picks
from campaigns.models import Campaign, Character, CharacterChange, Event, Member, SavedTest
from campaigns.sheets.amounts import amount_uses, numbers_called
from campaigns.sheets.counters import HEALTH, Counter
from campaigns.sheets.ties import tied_counter_keys
from campaigns.systems.sheets import Trait
from campaigns.text import fold, free_key

MOST_TRAITS = 200
MOST_COUNTERS = 20

Entry = dict[str, Any]  # A counter, as its campaign stores it.

# Each takes the old and the new name of a trait or a counter, and rewrites its formulas.
AFTER_RENAMING = Registry[Callable[[Campaign, str, str], None]]()


class CounterSettings(TypedDict, total=False):
    """As `Counter` explains them. Whatever is left out stays as it is."""

    stops_at_zero: bool
    is_health: bool
    tells_word: bool


def trait_create(*, actor: Member, kind: str, name: str, uses: Sequence[str] = ()) -> Trait:
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        editable = [key for key, each in campaign.rules.kinds.items() if each.editable]
        if kind not in editable:
            raise ValidationError({"kind": f"Choose one of: {', '.join(editable)}."})
        if len(campaign.lists) >= MOST_TRAITS:
            raise ValidationError(f"A campaign’s lists hold at most {MOST_TRAITS} entries.")
        key = free_key(name, kind, campaign.traits.by_key)
        trait = _checked(campaign, Trait(key, kind, name, tuple(uses)))
        campaign.lists.append(asdict(trait))
        _save(campaign)
        return trait


def trait_update(
    *, actor: Member, key: str, name: str | None = None, uses: Sequence[str] | None = None
) -> Trait:
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        trait = get_editable_trait(campaign, key)
        if name is not None:
            trait = replace(trait, name=name)
        if uses is not None:
            trait = replace(trait, uses=tuple(uses))
        trait = _checked(campaign, trait)
        old = campaign.traits.by_key[key].name
        campaign.lists = [asdict(trait) if each["key"] == key else each for each in campaign.lists]
        _tell_of_name(campaign, old, trait.name)
        _save(campaign)
        return trait


def trait_remove(*, actor: Member, key: str) -> Trait:
    """Take a trait off every sheet, unless another trait or a saved test relies on it."""
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        trait = get_editable_trait(campaign, key)
        _check_unused(campaign, trait)
        traits_forget(campaign, {key})
        _save(campaign)
        return trait


def traits_forget(campaign: Campaign, keys: Set[str]) -> None:
    """Take them off the lists and every sheet. The caller holds the lock, and saves the lists."""
    campaign.lists = [each for each in campaign.lists if each["key"] not in keys]
    characters = list(campaign.characters.only("campaign", "values", "habits"))
    for character in characters:
        character.values = {key: row for key, row in character.values.items() if key not in keys}
        character.habits = {
            skill: habit
            for skill, habit in character.habits.items()
            if keys.isdisjoint([skill, *habit.values()])
        }
    Character.objects.bulk_update(characters, ["values", "habits"], batch_size=200)


def counter_create(*, actor: Member, name: str, **settings: Unpack[CounterSettings]) -> Entry:
    with locked(actor, GMS) as actor:
        counter = _counter_add(actor.campaign, name)
        _counter_set(actor.campaign, counter, settings)
        _save(actor.campaign)
        return counter


def counter_update(
    *, actor: Member, key: str, name: str | None = None, **settings: Unpack[CounterSettings]
) -> Entry:
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        counter, was_health = get_counter(campaign, key), campaign.counters_by_key[key].is_health
        if name is not None:
            others = (each["name"] for each in campaign.counters if each is not counter)
            old, counter["name"] = counter["name"], _free_name(name, others)
            _tell_of_name(campaign, old, counter["name"])
        if was_health and not campaign.counters_by_key[key].is_health:  # It was so by its name.
            counter["is_health"] = True
        _counter_set(campaign, counter, settings)
        _save(campaign)
        return counter


def counter_rename(*, actor: Member, key: str, name: str) -> Entry:
    return counter_update(actor=actor, key=key, name=name)


def health_counter(campaign: Campaign) -> Counter:
    """Without one, the counter called Health becomes it, or is added. The caller holds the lock."""
    if campaign.health:
        return campaign.health
    named = (each for each in campaign.counters if fold(each["name"]) == fold(HEALTH))
    counter = next(named, None) or _counter_add(campaign, HEALTH)
    _counter_set(campaign, counter, {"is_health": True})
    _save(campaign)
    return campaign.counters_by_key[counter["key"]]


def counter_called(campaign: Campaign, name: str) -> Counter:
    """The one with that name in any case, which is added if need be. The caller holds the lock."""
    name = clean_name(name)
    counter = next((each for each in campaign.counters if fold(each["name"]) == fold(name)), None)
    if counter is None:
        counter = _counter_add(campaign, name)
        _save(campaign)
    return campaign.counters_by_key[counter["key"]]


def counter_remove(*, actor: Member, key: str) -> Entry:
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        counter = get_counter(campaign, key)
        campaign.counters.remove(counter)
        fields = ["counters", "maximums", "peaks"]
        characters = list(campaign.characters.only("campaign", *fields))
        for character in characters:
            for numbers in (character.counters, character.maximums, character.peaks):
                numbers.pop(key, None)
        Character.objects.bulk_update(characters, fields, batch_size=200)
        # A later counter may get its key, and must not get its chart.
        CharacterChange.objects.filter(character__campaign=campaign, counter=key).update(counter="")
        _save(campaign)
        return counter


def _tell_of_name(campaign: Campaign, old: str, new: str) -> None:
    if numbers_called(campaign, old):  # Formulas go on meaning the one that keeps the name.
        return
    for follow in amounts_follow_name, *AFTER_RENAMING.values():
        follow(campaign, old, new)


def _counter_add(campaign: Campaign, name: str) -> Entry:
    if len(campaign.counters) >= MOST_COUNTERS:
        raise ValidationError(f"A campaign has at most {MOST_COUNTERS} counters.")
    names = {counter["key"]: counter["name"] for counter in campaign.counters}
    name = _free_name(name, names.values())
    # With a removed counter's key, it would be taken for that one when a roll is voided.
    taken = names.keys() | tied_counter_keys(campaign)
    counter = {"key": free_key(name, "counter", taken), "name": name}
    campaign.counters.append(counter)
    return counter


def _counter_set(campaign: Campaign, counter: Entry, settings: CounterSettings) -> None:
    if settings.get("is_health") not in (None, campaign.counters_by_key[counter["key"]].is_health):
        for each in campaign.counters:  # From now on none is so by its name.
            each["is_health"] = False
    counter.update(settings)


def _checked(campaign: Campaign, trait: Trait) -> Trait:
    kinds, traits = campaign.rules.kinds, campaign.traits
    name = _free_name(trait.name, (t.name for t in traits.of(trait.kind) if t.key != trait.key))
    wanted = kinds[trait.kind].uses
    given = tuple(traits.by_key[key].kind if key in traits.by_key else "" for key in trait.uses)
    if given != wanted:
        needs = " and ".join(f"one {kinds[kind].label.lower()}" for kind in wanted) or "nothing"
        raise ValidationError({"uses": f"{name} is usually rolled with {needs}."})
    return replace(trait, name=name)


def _check_unused(campaign: Campaign, trait: Trait) -> None:
    kinds, traits = campaign.rules.kinds, campaign.traits
    users = [other.name for other in traits if trait.key in other.uses]
    for test in campaign.saved_tests.filter(retired_at=None).order_by("name"):
        if _picks(test, trait) or amount_uses(test, trait):
            users.append(str(test))
    if users:
        raise ValidationError(f"{trait.name} is used by {', '.join(users)}. Change those first.")
    if traits.of(trait.kind) == [trait] and any(trait.kind in k.uses for k in kinds.values()):
        raise ValidationError(f"Keep at least one {kinds[trait.kind].label.lower()} to roll with.")


def _picks(test: SavedTest, trait: Trait) -> bool:
    campaign, chosen = test.campaign, test.picks | test.options
    if trait.key not in chosen.values():
        return False
    listed = campaign.traits.choices(trait.kind)
    picks = [*saved_picks(campaign, test.options), *saved_options(campaign, test.options)]
    return any(pick.choices == listed and chosen.get(pick.key) == trait.key for pick in picks)


def _free_name(name: str, taken: Iterable[str]) -> str:
    name = clean_name(name)
    if fold(name) in map(fold, taken):
        raise ValidationError({"name": f"This list already has {name}."})
    return name


def _save(campaign: Campaign) -> None:
    campaign.save(update_fields=["lists", "counters"])
    event_for(campaign, Event.Kind.PARTY).save()
