"""Keeping a campaign's lists, counters and sheets whole when its rulebook changes.

The rulebook only says what the lists start with. They are the GM's own after that, so a name joins
them once, when a version first has it, and no version takes one off.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict

from django.core.exceptions import ValidationError

from campaigns.actions.lists import MOST_COUNTERS, MOST_TRAITS, traits_forget
from campaigns.models import Campaign, Character
from campaigns.sheets.ties import tied_counter_keys
from campaigns.systems.sheets import Trait
from campaigns.systems.values import number, span
from campaigns.text import fold, free_key, listed
from engine.rulebooks import Rulebook, TraitList

ON_THE_LISTS_PAGE = "on the campaign’s lists page"


def lists_follow_rulebook(campaign: Campaign, old: Rulebook, new: Rulebook) -> list[str]:
    """Gives what the GM should know. The caller holds the lock, and then saves the campaign."""
    notices: list[str] = []
    for key, was in old.lists.items():
        now = new.lists.get(key)
        if now is None:
            notices += _drop_list(campaign, was)
            continue
        if now.default != was.default:
            notices += _keep_old_default(campaign, was)
        if now.numbers != was.numbers:
            notices += _outside_range(campaign, was, now)
    for key, now in new.lists.items():
        started = old.lists[key].start if key in old.lists else ()
        names, said = _arrivals(campaign.traits.choices(key), started, now.start, now.plural)
        for name in names:
            trait = Trait(free_key(name, key, campaign.traits.by_key), key, name)
            campaign.lists.append(asdict(trait))
        notices += said
    counters = {counter["key"]: counter["name"] for counter in campaign.counters}
    names, said = _arrivals(counters, old.counters, new.counters, "the counters")
    tied = tied_counter_keys(campaign) if names else set()
    for name in names:
        taken = {counter["key"] for counter in campaign.counters} | tied
        campaign.counters.append({"key": free_key(name, "counter", taken), "name": name})
    _check_room(campaign.lists, MOST_TRAITS, "entries in its lists")
    _check_room(campaign.counters, MOST_COUNTERS, "counters")
    return notices + said


def _arrivals(
    present: Mapping[str, str], before: Sequence[str], after: Sequence[str], title: str
) -> tuple[list[str], list[str]]:
    """The names that join a list, given those `present` by key, and what to say of it."""
    joining: list[str] = []
    notices = []
    for name in _without(after, [*before, *present.values()]):
        key = free_key(name, "", ())
        if key in present and free_key(present[key], "", ()) != key:
            notices.append(f"{name} is in {title} already, renamed to {present[key]}.")
        elif _without([name], joining):
            joining.append(name)
    if joining:
        notices.append(f"Added to {title}: {listed(joining)}.")
    dropped = _without(before, after)
    if staying := _without(dropped, _without(dropped, present.values())):
        notices.append(f"Still in {title}, unless removed {ON_THE_LISTS_PAGE}: {listed(staying)}.")
    return joining, notices


def _without(names: Iterable[str], others: Iterable[str]) -> list[str]:
    folded = set(map(fold, others))
    return [name for name in names if fold(name) not in folded]


def _check_room(entries: Collection[object], most: int, what: str) -> None:
    if len(entries) > most:
        problem = f"A campaign has at most {most} {what}, and this would make {len(entries)}."
        raise ValidationError({"text": f"{problem} Remove some {ON_THE_LISTS_PAGE} first."})


def _drop_list(campaign: Campaign, was: TraitList) -> Iterator[str]:
    if lost := _holders(campaign, was, unless_in=[was.default]):
        problem = (
            f"Without the list of {was.plural}, these values would be lost: {listed(lost)}. "
            f"Keep the list, or first remove its entries {ON_THE_LISTS_PAGE}."
        )
        raise ValidationError({"text": problem})
    if names := campaign.traits.choices(was.key):
        traits_forget(campaign, names.keys())
        yield f"Taken off every sheet with the list of {was.plural}: {listed(names.values())}."


def _keep_old_default(campaign: Campaign, was: TraitList) -> Iterator[str]:
    """A sheet that stores no value for a trait shows the default, which is about to change."""
    usual = {trait.key: {"value": was.default} for trait in campaign.traits.of(was.key)}
    characters = list(campaign.characters.only("campaign", "values"))
    for character in characters:
        kept = {key: row | character.values.get(key, {}) for key, row in usual.items()}
        character.values |= kept
    Character.objects.bulk_update(characters, ["values"], batch_size=200)
    if usual and characters:
        yield f"Sheets keep their {was.plural} as they are. The new default is for new values."


def _outside_range(campaign: Campaign, was: TraitList, now: TraitList) -> Iterator[str]:
    if outside := _holders(campaign, was, unless_in=now.numbers):
        yield f"Outside {span(now.numbers)}, and kept until someone edits them: {listed(outside)}."


def _holders(campaign: Campaign, was: TraitList, unless_in: Collection[int]) -> list[str]:
    """Such as `Vex’s Sneak 4`."""
    traits = campaign.traits.of(was.key)
    characters = campaign.characters.filter(is_extra=False).order_by("name")
    return [
        f"{name}’s {trait.name} {number(value)}"
        for name, values in characters.values_list("name", "values")
        for trait in traits
        if (value := values.get(trait.key, {}).get("value", was.default)) not in unless_in
    ]
