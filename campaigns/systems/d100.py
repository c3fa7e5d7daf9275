from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from django.core.exceptions import ValidationError

from campaigns.systems.picks import Pick, Picked
from campaigns.systems.sheets import SKILL, Column, Reading, Sheet, Trait, TraitKind, Traits
from campaigns.systems.system import System
from campaigns.systems.values import (
    Basis,
    Chart,
    Die,
    Outcome,
    Resolution,
    Rung,
    Setup,
    Term,
    Throw,
    number,
    plain_die,
    signed,
    written_sum,
)
from engine import d100
from engine.dice import check
from engine.notation.amounts import HITS, MARGIN

ATTRIBUTE = "attribute"
DOUBLED = "doubled_attribute"
PLACES = ("first", "second")
GRADED, PASS_OR_FAIL, OPPOSED = "graded", "pass_or_fail", "opposed"

OUTCOMES = (
    Outcome("exceptional_success", "Exceptional Success", "great", success=True),
    Outcome("major_success", "Major Success", "great", success=True),
    Outcome("strong_success", "Strong Success", "good", success=True),
    Outcome("narrow_success", "Narrow Success", "good", success=True),
    Outcome("success", "Success", "good", success=True),
    Outcome("win", "Win", "good", success=True),
    Outcome("tie", "Tie", "mixed", success=False),
    Outcome("both_fail", "Both Fail", "mixed", success=False, text="Things stay as they were."),
    Outcome("loss", "Loss", "bad", success=False),
    Outcome("failure", "Failure", "bad", success=False),
    Outcome("narrow_failure", "Narrow Failure", "bad", success=False),
    Outcome("strong_failure", "Strong Failure", "bad", success=False),
    Outcome("major_failure", "Major Failure", "awful", success=False),
    Outcome("exceptional_failure", "Exceptional Failure", "awful", success=False),
)

DECIDED_BY = {
    d100.Decider.SUCCESS: "a success beats a failure",
    d100.Decider.HITS: "more Hits win",
    d100.Decider.TARGET: "equal Hits, so the higher target wins",
    None: "nobody wins",
}

STARTING_ATTRIBUTES = ("Might", "Agility", "Grit", "Wits", "Senses", "Charm")
STARTING_SKILLS = {
    "Climb": ("might", "grit"),
    "Dodge": ("agility", "senses"),
    "Fight": ("might", "agility"),
    "Heal": ("wits", "senses"),
    "Lore": ("wits", "wits"),
    "Notice": ("senses", "wits"),
    "Persuade": ("charm", "wits"),
    "Shoot": ("agility", "senses"),
    "Sneak": ("agility", "wits"),
    "Survive": ("grit", "senses"),
}


class D100(System):
    key = "d100"
    name = "d100"
    summary = "Roll under a target and count the Hits."
    outcomes = {outcome.key: outcome for outcome in OUTCOMES}
    chart_outcomes = tuple(map(str, (*d100.Outcome, *d100.PassOrFail, *d100.OpposedOutcome)))
    kinds = {
        ATTRIBUTE: TraitKind(
            ATTRIBUTE, "Attribute", "Attributes", (Column("value", "Value", 15, range(101)),)
        ),
        SKILL: TraitKind(
            SKILL,
            "Skill",
            "Skills",
            (Column("value", "Value", 0, range(101)),),
            uses=(ATTRIBUTE, ATTRIBUTE),
        ),
    }
    starting_traits = (
        *(Trait(name.lower(), ATTRIBUTE, name) for name in STARTING_ATTRIBUTES),
        *(Trait(name.lower(), SKILL, name, uses) for name, uses in STARTING_SKILLS.items()),
    )
    ladder = tuple(Rung(signed(step), modifier=step) for step in range(20, -31, -10))

    number_name = "Target"
    plain_test_name = "Attribute check"
    dice_example = "34 or 30+4"
    has_amounts = True
    hides_gm_modifiers = True
    odds_are_quick = True
    working_shows_dice = True
    hidden_dice = (10, 10)

    def side_picks(self, traits: Traits) -> list[Pick]:
        attributes = traits.choices(ATTRIBUTE)
        return [
            self.skill_pick(traits),
            Pick("first", "First attribute", attributes, blank="Usual"),
            Pick("second", "Second attribute", attributes, blank="Usual"),
        ]

    def test_picks(self, traits: Traits) -> list[Pick]:
        readings = {GRADED: "Graded", PASS_OR_FAIL: "Pass or fail"}
        return [Pick("reading", "Reading", readings, initial=GRADED, when_opposed=False)]

    def usual_picks(self, sheet: Sheet, skill: Trait) -> dict[str, str]:
        listed = zip(PLACES, skill.uses, strict=False)
        remembered = sheet.habits.get(skill.key, {}).items()
        attributes = sheet.traits.choices(ATTRIBUTE)
        return {place: key for place, key in (*listed, *remembered) if key in attributes}

    def rating(self, terms: Sequence[Term]) -> int:
        return d100.bounded(_sum(Throw(terms)))

    def habit(self, picks: Picked) -> dict[str, str]:
        return {place: picks[place] for place in PLACES}

    def basis(self, sheet: Sheet, picks: Picked) -> Basis:
        skill = sheet.traits.by_key.get(picks.get(SKILL, ""))
        picks = {**(self.usual_picks(sheet, skill) if skill else {}), **picks}
        if missing := [place for place in PLACES if place not in picks]:
            problem = "Choose an attribute." if picks else "Choose a skill, or two attributes."
            raise ValidationError({missing[0] if picks else SKILL: problem})
        attributes = [sheet.traits.by_key[picks[place]] for place in PLACES]
        kind = ATTRIBUTE if skill else DOUBLED
        terms = [Term(label=a.name, value=sheet.number(a), kind=kind) for a in attributes]
        if not skill:
            return Basis(ATTRIBUTE, terms, picks)
        terms.append(Term(label=skill.name, value=sheet.number(skill), kind=SKILL))
        return Basis(SKILL, terms, picks)

    def read_back(self, traits: Traits, picks: Picked, terms: Sequence[Term]) -> list[Reading]:
        kinds = dict.fromkeys(PLACES, ATTRIBUTE) | {SKILL: SKILL}
        return [
            Reading(Trait(picks[pick], kind, term["label"]), {"value": term["value"]})
            for (pick, kind), term in zip(kinds.items(), terms, strict=False)
            if pick in picks
        ]

    def set_up(
        self, options: Picked, *, opposed: bool, against: Sheet | None, attitude: str | None
    ) -> Setup:
        return {"reading": OPPOSED if opposed else options.get("reading", GRADED)}

    def faces(self, setup: Setup) -> Sequence[int]:
        return (100,)

    def read_dice(self, text: str) -> list[int]:
        return [d100.read_dice(text)]

    def show(self, setup: Setup, dice: Sequence[int]) -> tuple[Die, ...]:
        tens, units = divmod(dice[0] % 100, 10)
        return plain_die(10, f"{tens}0"), plain_die(10, str(units))

    def resolve(self, setup: Setup, chart: Chart, sides: Sequence[Throw]) -> Resolution:
        for side in sides:
            check(side.dice, count=1, faces=100)
        if setup["reading"] == OPPOSED:
            return _resolve_opposed(chart, *sides)
        result = d100.resolve(_sum(sides[0]), sides[0].dice[0])
        amount = _amount(chart, result)
        if setup["reading"] == GRADED:
            return Resolution(result.outcome.value, (_numbers(result),), amount=amount)
        numbers = {"target": result.target, "hits": None}
        return Resolution(result.pass_or_fail.value, (numbers,), amount=amount)

    def ruled_amount(self, chart: Chart, sides: Sequence[Throw]) -> int | None:
        """A ruling leaves the Hits as they were rolled, except that no success has fewer than 0."""
        rolled = d100.resolve(_sum(sides[0]), sides[0].dice[0])
        return _amount(chart, replace(rolled, success=True, hits=max(rolled.hits, 0)))

    def hits(self, numbers: Mapping[str, int | None], outcome: str, position: int) -> int | None:
        """As rolled, or the nearest that a ruled outcome allows. No winner has fewer than 0."""
        rolled = numbers.get("hits")
        if rolled is None:
            return None
        if outcome in list(d100.Outcome):
            return d100.nearest_hits(rolled, d100.Outcome(outcome))
        won = outcome == (d100.OpposedOutcome.LOSS if position else d100.OpposedOutcome.WIN)
        return max(rolled, 0) if won else rolled

    def counts_hits(self, options: Picked) -> bool:
        return options.get("reading", GRADED) == GRADED

    @property
    def outcomes_without_hits(self) -> Sequence[str]:
        return list(map(str, d100.PassOrFail))

    def amount_names(self, *, opposed: bool) -> Sequence[str]:
        return HITS, MARGIN

    def amount_scores(self, setup: Setup, sides: Sequence[Throw], position: int) -> dict[str, int]:
        """With no opponent, the margin is the Hits."""
        hits = [d100.resolve(_sum(side), side.dice[0]).hits for side in sides]
        own = hits.pop(position)
        return {HITS: own, MARGIN: own - sum(hits)}

    def is_best(self, setup: Setup, sides: Sequence[Throw], outcome: str) -> bool:
        """A contest, or a test of pass or fail, has no grades. There the dice are graded alone."""
        if setup["reading"] != GRADED:
            outcome = d100.resolve(_sum(sides[0]), sides[0].dice[0]).outcome
        return super().is_best(setup, sides, outcome)

    def chart_keys(self, outcome: str) -> Sequence[str]:
        plain = (
            d100.PassOrFail.SUCCESS if self.outcomes[outcome].success else d100.PassOrFail.FAILURE
        )
        return outcome, plain

    def working(self, setup: Setup, side: Throw, numbers: Mapping[str, int | None]) -> str:
        doubled = [term for term in side.terms if term["kind"] == DOUBLED]
        rest = [term for term in side.terms if term["kind"] != DOUBLED]
        text = written_sum(rest, start=f"({written_sum(doubled)}) × 2" if doubled else "") or "0"
        if numbers or not side.dice:
            total = _sum(side)
            if len(side.terms) > 1:
                text += f" = {number(total)}"
            if d100.bounded(total) != total:
                text += f", held at {d100.bounded(total)}"
        if side.dice:
            text += f" · rolled {side.dice[0]}"
        if (hits := numbers.get("hits")) is not None:
            text += f" · {number(hits)} {'Hit' if abs(hits) == 1 else 'Hits'}"
        return text

    def odds_key(self, setup: Setup, sides: Sequence[Throw]) -> str:
        return ":".join([setup["reading"], *(str(d100.bounded(_sum(side))) for side in sides)])

    def odds(self, key: str) -> Mapping[str, Fraction]:
        return _odds(key)


@lru_cache(maxsize=4096)
def _odds(key: str) -> Mapping[str, Fraction]:
    reading, *targets = key.split(":")
    if reading == OPPOSED:
        return {o.value: p for o, p in d100.opposed_odds(*map(int, targets)).items()}
    if reading == PASS_OR_FAIL:
        return {o.value: p for o, p in d100.pass_or_fail_odds(int(targets[0])).items()}
    return {o.value: p for o, p in d100.odds(int(targets[0])).items()}


def _sum(side: Throw) -> int:
    return sum(term["value"] * (2 if term["kind"] == DOUBLED else 1) for term in side.terms)


def _numbers(result: d100.Result) -> dict[str, int | None]:
    return {"target": result.target, "hits": result.hits}


def _amount(chart: Chart, result: d100.Result) -> int | None:
    amount = chart.get("amount")
    return result.amount(amount["base"], amount["per_hit"]) if amount else None


def _resolve_opposed(chart: Chart, first: Throw, second: Throw) -> Resolution:
    result = d100.resolve_opposed(_sum(first), first.dice[0], _sum(second), second.dice[0])
    return Resolution(
        result.outcome.value,
        (_numbers(result.first), _numbers(result.second)),
        margin=result.margin,
        amount=_amount(chart, result.first) if result.outcome == d100.OpposedOutcome.WIN else None,
        verdict=f"House rule: {DECIDED_BY[result.decided_by]}",
    )
