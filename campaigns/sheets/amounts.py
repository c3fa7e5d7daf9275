"""What a saved test's amount has to do with the sheets: its `@` names, its counter, its armour."""

import re
from collections.abc import Iterator
from itertools import product

from campaigns.models import Campaign, Character, SavedTest
from campaigns.sheets.naming import COUNTER, closest_name, entries_of, plain_name, typed_name
from campaigns.systems import System
from campaigns.systems.sheets import Trait
from campaigns.systems.values import Amount, Term
from engine.language import DiceError, tree
from engine.notation import Expression
from engine.notation.amounts import HITS, MARGIN, read_amount, throw_amount

OF_COUNTERS = "counters."  # Before the key of an armour that is a counter.
LIKELY_TRAITS = (6, 40, 1)
AT_NAME = re.compile(r'@(?:(\w+)|["“„”]([^"“”]+)["“”])')


def formulas_of(amount: Amount) -> dict[str, str]:
    """By their keys in it."""
    both = {"formula": amount.get("formula", ""), "best": amount.get("best", "")}
    return {key: text for key, text in both.items() if text}


def has_dice(amount: Amount) -> bool:
    return any(tree.has_dice(read_amount(text).tree) for text in formulas_of(amount).values())


def sheet_names(amount: Amount) -> list[str]:
    """The names in its formulas that a sheet may answer for, as `plain_name` spells them."""
    names = (name for text in formulas_of(amount).values() for name in read_amount(text).names)
    return [name for name in dict.fromkeys(map(plain_name, names)) if name not in (HITS, MARGIN)]


def amount_terms(campaign: Campaign, amount: Amount, roller: Character | None) -> list[Term]:
    """What this kind of sheet lacks counts as 0, so that anyone can pick a weapon up."""
    if not (wanted := sheet_names(amount)):
        return []
    own = {entry[:2]: entry.value for entry in entries_of(roller)} if roller else {}
    terms = []
    for name, kind in _numbers(campaign):
        if plain_name(name) in wanted:
            terms.append(Term(label=name, value=int(own.get((name, kind)) or 0), kind=kind))
    return terms


def armour_choices(campaign: Campaign) -> dict[str, str]:
    """Counters too, since in some games no trait is on both a player's sheet and an NPC's."""
    counters = {OF_COUNTERS + each["key"]: each["name"] for each in campaign.counters}
    return counters | {trait.key: trait.name for trait in _numeric_traits(campaign)}


def armour_of(target: Character, amount: Amount) -> Term | None:
    """What the target takes off this amount. None if it names no armour that is still listed."""
    campaign, key = target.campaign, amount.get("armour", "")
    if key.startswith(OF_COUNTERS):
        counter = campaign.counters_by_key.get(key.removeprefix(OF_COUNTERS))
        return (
            Term(label=counter.name, value=counter.value(target), kind=COUNTER) if counter else None
        )
    trait = campaign.traits.by_key.get(key)
    if not (trait and trait.kind in _numeric_kinds(campaign)):
        return None
    kind = campaign.rules.kinds[trait.kind]
    has_it = kind.for_npcs if target.is_npc else kind.for_players
    return Term(label=trait.name, value=target.sheet.number(trait) if has_it else 0, kind=kind.key)


def amount_uses(test: SavedTest, trait: Trait) -> bool:
    if not (amount := test.chart.get("amount")):
        return False
    return amount.get("armour") == trait.key or plain_name(trait.name) in sheet_names(amount)


def amount_problems(test: SavedTest) -> dict[str, str]:
    """Where its amount does not fit today's lists and rules, by the amount's key."""
    if not (amount := test.chart.get("amount")):
        return {}
    campaign, problems = test.campaign, formula_problems(test)
    if amount.get("counter", "") not in ("", *(each["key"] for each in campaign.counters)):
        problems["counter"] = "The counter that it changes is not among the campaign’s."
    if amount.get("armour", "") not in ("", *armour_choices(campaign)):
        problems["armour"] = "Its armour is not among the campaign’s traits and counters."
    return problems


def formula_problems(test: SavedTest) -> dict[str, str]:
    """Those of `amount_problems` that keep it from being rolled."""
    amount, problems = test.chart.get("amount"), dict[str, str]()
    rules = test.campaign.rules.for_test(test.options)
    for key, text in formulas_of(amount).items() if amount else ():
        for name in read_amount(text).names:
            if problem := _name_problem(test, rules, name):
                problems.setdefault(key, problem)
    return problems


def try_formula(text: str) -> None:
    """Raises `DiceError` for one that ordinary rolls would leave without a result on any sheet."""
    expression = read_amount(text)
    if all(problems := [_trial(expression, trait) for trait in LIKELY_TRAITS]):
        raise DiceError(problems[0])


def _trial(expression: Expression, trait: int) -> str:
    for score, draw in product((1, 0), (lambda _: 1, lambda faces: max(faces, 1))):
        values = {n: score if plain_name(n) in (HITS, MARGIN) else trait for n in expression.names}
        try:
            throw_amount(expression, draw, values)
        except DiceError as error:
            return f"{error}{'' if score else ' That is when the Hits or the margin are 0.'}"
    return ""


def with_name_changed(amount: Amount, old: str, new: str) -> Amount:
    renamed = amount.copy()
    if "formula" in amount:
        renamed["formula"] = formula_renamed(amount["formula"], old, new)
    if "best" in amount:
        renamed["best"] = formula_renamed(amount["best"], old, new)
    return renamed


def formula_renamed(formula: str, old: str, new: str) -> str:
    """For when a trait or a counter is renamed."""

    def changed(found: re.Match[str]) -> str:
        is_it = plain_name(found[1] or found[2]) == plain_name(old)
        return typed_name(new) if is_it else found[0]

    return AT_NAME.sub(changed, formula)


def numbers_called(campaign: Campaign, name: str) -> int:
    """How many traits and counters an `@` name could mean."""
    return sum(plain_name(each) == plain_name(name) for each, _ in _numbers(campaign))


def _name_problem(test: SavedTest, rules: System, name: str) -> str:
    plain, scores = plain_name(name), rules.amount_names(opposed=test.opposed)
    namesakes = 0 if plain in (HITS, MARGIN) else numbers_called(test.campaign, name)
    if namesakes > 1:
        return f"More than one trait or counter is called “{name}”. Rename one of them."
    if namesakes or plain in map(plain_name, scores):
        return ""
    if plain in (HITS, MARGIN):
        others = f" It has {', '.join(map(typed_name, scores))}." if scores else ""
        return f"This test has no {name}.{others}"
    meant = closest_name(name, [*(each for each, _ in _numbers(test.campaign)), *scores])
    hint = f" Did you mean {typed_name(meant)}?" if meant else ""
    return f"No trait or counter with a number is called “{name}”.{hint}"


def _numbers(campaign: Campaign) -> Iterator[tuple[str, str]]:
    """The name and the kind of each number on any of its sheets."""
    yield from ((trait.name, trait.kind) for trait in _numeric_traits(campaign))
    yield from ((counter["name"], COUNTER) for counter in campaign.counters)


def _numeric_traits(campaign: Campaign) -> list[Trait]:
    kinds = _numeric_kinds(campaign)
    return [trait for trait in campaign.traits if trait.kind in kinds]


def _numeric_kinds(campaign: Campaign) -> set[str]:
    return {key for key, kind in campaign.rules.kinds.items() if kind.columns[0].numbers}
