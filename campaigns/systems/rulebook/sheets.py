"""A rulebook's lists as a sheet, and the picks that a test makes from them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from campaigns.systems.picks import USUAL, Pick, Picked
from campaigns.systems.sheets import SKILL, Column, Reading, Sheet, Trait, TraitKind, Traits
from campaigns.systems.values import Term, number
from campaigns.text import free_key
from engine.rulebooks import Choice, Rulebook, Test
from engine.rulebooks.limits import PICKS

ORDINALS = ("Second", "Third", "Fourth")


def trait_kinds(book: Rulebook) -> dict[str, TraitKind]:
    return {
        key: TraitKind(
            key, each.label, each.plural, (Column("value", "Value", each.default, each.numbers),)
        )
        for key, each in book.lists.items()
    }


def starting_traits(book: Rulebook) -> list[Trait]:
    traits: dict[str, Trait] = {}
    for kind, listed in book.lists.items():
        for name in listed.start:
            key = free_key(name, kind, traits)
            traits[key] = Trait(key, kind, name)
    return list(traits.values())


def trait_picks(book: Rulebook, test: Test, traits: Traits) -> list[Pick]:
    """The skill comes first."""
    picks = []
    for place, kind in enumerate(test.picks):
        label, earlier = book.lists[kind].label, test.picks[:place].count(kind)
        key, blank = _keys(kind)[earlier], f"No {label.lower()}"
        label = f"{ORDINALS[earlier - 1]} {label.lower()}" if earlier else label
        pick = Pick(key, label, traits.choices(kind), blank, follows_skill=False)
        picks.append(replace(pick, remembered=SKILL in test.picks and key != SKILL))
    return sorted(picks, key=lambda pick: pick.key != SKILL)


def choice_pick(choice: Choice) -> Pick:
    return Pick(
        choice.key,
        choice.label,
        {name: name for name in choice.options} or None,
        blank=choice.default_option or number(choice.default),
        initial=choice.default_option or str(choice.default),
        numbers=choice.numbers,
        needs_sheet=False,
        follows_skill=False,
    )


def option_pick(test: Test, choice: Choice) -> Pick:
    only_alone = test.opposed and choice.key in test.reads() - test.reads(opposed=True)
    return replace(choice_pick(choice), when_opposed=not only_alone)


def beside_the_skill(book: Rulebook, picks: Picked) -> dict[str, str]:
    """The other traits among these picks, whichever test they are for."""
    keys = (key for kind in book.lists for key in _keys(kind))
    return {key: picks[key] for key in keys if key != SKILL and picks.get(key)}


def usual_traits(book: Rulebook, sheet: Sheet, skill: str) -> dict[str, str]:
    """Those that the skill was last rolled with, and that are still on the lists."""
    remembered = beside_the_skill(book, sheet.habits.get(skill, {}))
    return {pick: key for pick, key in remembered.items() if key in sheet.traits.by_key}


def with_usual_traits(book: Rulebook, sheet: Sheet, picks: Picked) -> dict[str, str]:
    """An option may be called anything, so only a trait's pick is read as `USUAL`."""
    asked = [pick for pick, key in beside_the_skill(book, picks).items() if key == USUAL]
    usual = usual_traits(book, sheet, picks.get(SKILL, "")) if asked else {}
    settled = {**picks, **{pick: usual.get(pick, "") for pick in asked}}
    return {pick: key for pick, key in settled.items() if key}


def picked_terms(book: Rulebook, sheet: Sheet, picks: Picked) -> list[Term]:
    """Whichever test it is, as a sheet asks what each skill comes to."""
    keys = (key for kind in book.lists for key in _keys(kind) if picks.get(key))
    picked = (sheet.traits.by_key[picks[key]] for key in keys)
    return [Term(label=each.name, value=sheet.number(each), kind=each.kind) for each in picked]


def readings(book: Rulebook, picks: Picked, terms: Sequence[Term]) -> Iterator[Reading]:
    """The reverse of `picked_terms`."""
    for kind in book.lists:
        keys = (picks[key] for key in _keys(kind) if picks.get(key))
        for key, term in zip(keys, (each for each in terms if each["kind"] == kind), strict=False):
            yield Reading(Trait(key, kind, term["label"]), {"value": term["value"]})


def _keys(kind: str) -> list[str]:
    """Of the first pick from a list, of the second, and so on."""
    return [kind, *(f"{kind}_{nth}" for nth in range(2, PICKS + 1))]
