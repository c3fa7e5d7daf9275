from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from django.core.exceptions import ValidationError

from campaigns.systems.picks import Pick, Picked
from campaigns.systems.sheets import SKILL, Reading, Sheet, Trait, Traits
from campaigns.systems.system import System
from campaigns.systems.two_d10_outcomes import OUTCOMES
from campaigns.systems.two_d10_sheets import DIFFICULTIES, EXTRAS, KINDS
from campaigns.systems.two_d10_start import ABILITY, NPC_TRAIT, THREAT, TRAITS, TRICKS
from campaigns.systems.values import (
    Basis,
    Chart,
    LuckUse,
    Resolution,
    Rung,
    Setup,
    Term,
    Throw,
    number,
    signed,
    written_sum,
)
from engine import two_d10
from engine.notation.amounts import MARGIN

FAVORED = "favored_skill"
OPPOSED = "opposed"


class TwoD10(System):
    key = "2d10"
    name = "2d10"
    summary = "Add a bonus and reach a Glitch, Fade, Success or Cool Success."
    outcomes = {outcome.key: outcome for outcome in OUTCOMES}
    chart_outcomes = tuple(outcomes)
    kinds = {kind.key: kind for kind in KINDS}
    starting_traits = TRAITS
    starting_tests = TRICKS
    ladder = tuple(Rung(label, {"difficulty": key}) for key, label in DIFFICULTIES.items())

    saved_test_name = "trick"
    plain_test_name = "Ability alone"
    dice_example = "3 5"
    initiative_dice = "2d10"
    has_luck = True
    shared_luck_uses = ("bonus",)
    has_attitudes = True
    has_amounts = True
    hit_name = ""
    ranges_widen = True
    players_act_first = True
    odds_are_quick = True
    working_shows_dice = True
    hidden_dice = (10, 10)

    def side_picks(self, traits: Traits) -> list[Pick]:
        extras = [column for column in self.kinds[SKILL].columns if column.key in EXTRAS]
        return [
            self.skill_pick(traits),
            Pick(ABILITY, "Ability", traits.choices(ABILITY), blank="Usual"),
            *(Pick(each.key, each.label, _bonuses(each.numbers), blank="Usual") for each in extras),
        ]

    def test_picks(self, traits: Traits) -> list[Pick]:
        shifts = {str(shift): signed(shift) for shift in range(-4, 5)}
        npc_traits = traits.choices(NPC_TRAIT)
        return [
            Pick("difficulty", "Difficulty", DIFFICULTIES, initial="moderate", when_opposed=False),
            Pick("shift", "Shift the DL", shifts, blank="No shift", when_opposed=False),
            Pick(
                "trait",
                "NPC’s trait as DL",
                npc_traits,
                blank="None",
                when_opposed=False,
                replaces="difficulty",
            ),
            Pick("social", "Social", {"yes": "Attitude counts"}, blank="No", when_opposed=False),
            Pick("trick", "Improvised trick"),
        ]

    def usual_picks(self, sheet: Sheet, skill: Trait) -> dict[str, str]:
        abilities = [key for key in skill.uses if key in sheet.traits.by_key]
        return {ABILITY: abilities[0]} if abilities else {}

    def title(self, test_name: str, picks: Picked, traits: Traits) -> str:
        used = traits.by_key.get(picks.get(SKILL) or picks.get(ABILITY, ""))
        return f"{used.name} ({test_name})" if used else test_name

    def basis(self, sheet: Sheet, picks: Picked) -> Basis:
        if sheet.is_npc:
            threat = sheet.traits.of(THREAT)[0]
            return Basis(THREAT, [Term(label=threat.name, value=sheet.number(threat), kind=THREAT)])
        skill = sheet.traits.by_key.get(picks.get(SKILL, ""))
        picks = {**(self.usual_picks(sheet, skill) if skill else {}), **picks}
        if ABILITY not in picks:
            problem = "Choose an ability." if skill else "Choose a skill, or an ability."
            raise ValidationError({ABILITY if skill else SKILL: problem})
        ability = sheet.traits.by_key[picks[ABILITY]]
        terms = [Term(label=ability.name, value=sheet.number(ability), kind=ABILITY)]
        if skill:
            kind = FAVORED if sheet.value(skill, "favored") else SKILL
            terms.append(Term(label=skill.name, value=sheet.number(skill), kind=kind))
        for extra, label in EXTRAS.items():
            if value := int(picks.get(extra, sheet.number(skill, extra) if skill else 0)):
                terms.append(Term(label=label, value=value, kind=extra))
        return Basis(SKILL if skill else ABILITY, terms, picks)

    def read_back(self, traits: Traits, picks: Picked, terms: Sequence[Term]) -> list[Reading]:
        extras = {term["kind"]: term["value"] for term in terms if term["kind"] in EXTRAS}
        # An extra that was picked for the roll says nothing of the sheet.
        usual_extras = {extra: extras.get(extra, 0) for extra in EXTRAS if extra not in picks}
        keys = {THREAT: traits.of(THREAT)[0].key, **picks}
        readings = []
        for term in terms:
            kind, values = term["kind"], {"value": term["value"]}
            if kind in (SKILL, FAVORED):
                kind, values = SKILL, {**values, **usual_extras, "favored": kind == FAVORED}
            if kind in self.kinds and kind in keys:
                readings.append(Reading(Trait(keys[kind], kind, term["label"]), values))
        return readings

    def set_up(
        self, options: Picked, *, opposed: bool, against: Sheet | None, attitude: str | None
    ) -> Setup:
        if opposed:
            return {}
        base, source = _base_difficulty(options, against)
        shifts = {"shift": int(options.get("shift", 0))}
        if attitude and options.get("social"):
            shifts[attitude.title()] = two_d10.Attitude(attitude).shift
        return {
            "difficulty": two_d10.shifted(base, *shifts.values()).value,
            "base": base,
            "source": source,
            "shifts": [[reason, shift] for reason, shift in shifts.items() if shift],
        }

    def reads_npc(self, options: Picked) -> bool:
        return "trait" in options or "social" in options

    def read_back_npc(self, options: Picked, setup: Setup) -> list[Reading]:
        if not setup.get("source"):
            return []
        trait = Trait(options["trait"], NPC_TRAIT, setup["source"])
        return [Reading(trait, {"value": setup["base"]})]

    def settled_options(self, options: Picked, setup: Setup) -> dict[str, str]:
        return {**options, "difficulty": setup["base"]} if setup else dict(options)

    def describe(self, setup: Setup) -> str:
        if not setup:
            return ""
        base = f"{setup['source']} {DIFFICULTIES[setup['base']]}".strip()
        if not setup["shifts"]:
            return base
        shifts = ", ".join(f"{reason} {signed(shift)}" for reason, shift in setup["shifts"])
        return f"{DIFFICULTIES[setup['difficulty']]} ({base}, {shifts})"

    def faces(self, setup: Setup) -> Sequence[int]:
        return (10, 10)

    def read_dice(self, text: str) -> list[int]:
        return list(two_d10.read_dice(text))

    def resolve(self, setup: Setup, chart: Chart, sides: Sequence[Throw]) -> Resolution:
        acting = sides[0]
        verdict = "Two 10s" if list(acting.dice) == [10, 10] else ""
        if len(sides) == 1:
            alone = two_d10.resolve(acting.dice, _bonus(acting), setup["difficulty"], _luck(acting))
            amount = self._amount(chart, alone.outcome)
            return Resolution(alone.outcome.value, ({"total": alone.total},), None, amount, verdict)
        other = sides[1]
        result = two_d10.resolve_opposed(
            acting.dice, _bonus(acting), other.dice, _bonus(other), _luck(acting), _luck(other)
        )
        totals: tuple[dict[str, int | None], ...] = (
            {"total": result.total},
            {"total": result.other_total},
        )
        amount = self._amount(chart, result.outcome)
        return Resolution(result.outcome.value, totals, result.margin, amount, verdict)

    def _amount(self, chart: Chart, outcome: str) -> int | None:
        return self.ruled_amount(chart, ()) if self.outcomes[outcome].success else None

    def ruled_amount(self, chart: Chart, sides: Sequence[Throw]) -> int | None:
        return chart["amount"]["base"] if "amount" in chart else None

    def amount_names(self, *, opposed: bool) -> Sequence[str]:
        return (MARGIN,)

    def amount_scores(self, setup: Setup, sides: Sequence[Throw], position: int) -> dict[str, int]:
        """With no opponent, the margin is over the lowest total that is a Success."""
        totals = [sum(side.dice) + _bonus(side) + _luck(side).bonus for side in sides]
        own = totals.pop(position)
        return {MARGIN: own - (totals[0] if totals else two_d10.needed(setup["difficulty"]))}

    def working(self, setup: Setup, side: Throw, numbers: Mapping[str, int | None]) -> str:
        terms = list(side.terms)
        if "bonus" in side.luck:
            terms.append(Term(label="Luck", value=side.luck["bonus"], kind="luck"))
        if not side.dice:
            return f"{written_sum(terms, start='2d10')} = 2d10{signed(_bonus(side))}"
        text = written_sum(terms, start=" + ".join(map(str, side.dice)))
        if (total := numbers.get("total")) is not None:
            text += f" = {number(total)}"
        return text + (" · Luck against a Glitch" if "save" in side.luck else "")

    def luck_uses(self, sides: Sequence[Throw], position: int, outcome: str) -> list[LuckUse]:
        side, acting = sides[position], position == 0
        bonus = _luck_bonus(side)
        uses = []
        if outcome != (two_d10.Outcome.COOL_SUCCESS if acting else two_d10.Outcome.GLITCH):
            uses.append(LuckUse("bonus", f"Luck +{bonus}", bonus))
        if acting and outcome == two_d10.Outcome.GLITCH:
            uses.append(LuckUse("save", "Luck: no Glitch", 1))
        return [use for use in uses if use.key not in side.luck]

    def spent_luck(self, side: Throw) -> dict[str, int]:
        return (
            {**side.luck, "bonus": _luck_bonus(side)} if "bonus" in side.luck else dict(side.luck)
        )

    def odds_key(self, setup: Setup, sides: Sequence[Throw]) -> str:
        if len(sides) == 1:
            return f"{setup['difficulty']}:{_bonus(sides[0])}"
        return f"{OPPOSED}:{_bonus(sides[0]) - _bonus(sides[1])}"

    def odds(self, key: str) -> Mapping[str, Fraction]:
        return _odds(key)


@lru_cache(maxsize=4096)
def _odds(key: str) -> Mapping[str, Fraction]:
    against, bonus = key.split(":")
    if against == OPPOSED:
        return {o.value: p for o, p in two_d10.opposed_odds(int(bonus), 0).items()}
    return {o.value: p for o, p in two_d10.odds(int(bonus), against).items()}


def _bonuses(numbers: range) -> dict[str, str]:
    return {str(bonus): signed(bonus) for bonus in numbers}


def _bonus(side: Throw) -> int:
    return sum(term["value"] for term in side.terms)


def _luck_bonus(side: Throw) -> int:
    return two_d10.luck_bonus(favored=any(term["kind"] == FAVORED for term in side.terms))


def _luck(side: Throw) -> two_d10.Luck:
    return two_d10.Luck(side.luck.get("bonus", 0), save="save" in side.luck)


def _base_difficulty(options: Picked, against: Sheet | None) -> tuple[str, str]:
    """The DL before any shift, and the name of the NPC's trait if it comes from one."""
    if "trait" not in options:
        if "difficulty" not in options:
            raise ValidationError({"difficulty": "Choose a difficulty."})
        return options["difficulty"], ""
    if against is None:
        raise ValidationError({"against": "Choose the NPC whose trait this is rolled against."})
    trait = against.traits.by_key[options["trait"]]
    if not (level := against.value(trait)):
        raise ValidationError({"against": f"The GM has not given this NPC a {trait.name} DL."})
    return str(level), trait.name
