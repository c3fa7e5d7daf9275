"""A whole rule system, for tests of what any system can do."""

from fractions import Fraction

from campaigns.systems import System
from campaigns.systems.sheets import SKILL, Column, Trait, TraitKind
from campaigns.systems.values import Basis, Outcome, Resolution, Term, written_sum


class OneDie(System):
    """Roll a d6 and reach 5 with your Nerve. It is written as for 0.1.0, and must stay so."""

    key = name = "d6"
    summary = "Reach 5."
    outcomes = {
        "hit": Outcome("hit", "Hit", "good", success=True),
        "miss": Outcome("miss", "Miss", "bad", success=False),
    }
    kinds = {SKILL: TraitKind(SKILL, "Knack", "Knacks", (Column("value", "Value", 1, range(4)),))}
    starting_traits = (Trait("nerve", SKILL, "Nerve"),)

    def side_picks(self, traits):
        return [self.skill_pick(traits)]

    def test_picks(self, traits):
        return []

    def basis(self, sheet, picks):
        knacks = [sheet.traits.by_key[key] for key in picks.values()]
        terms = [Term(label=each.name, value=sheet.number(each), kind=SKILL) for each in knacks]
        return Basis(SKILL, terms, dict(picks))

    def set_up(self, options, *, opposed, against, attitude):
        return {}

    def faces(self, setup):
        return (6,)

    def read_dice(self, text):
        return [int(text)]

    def resolve(self, setup, chart, sides):
        totals = [side.dice[0] + self.rating(side.terms) for side in sides]
        return Resolution("hit" if totals[0] >= 5 else "miss", tuple({"total": t} for t in totals))

    def working(self, setup, side, numbers):
        return written_sum(side.terms, start=str(side.dice[0]) if side.dice else "d6")

    def odds_key(self, setup, sides):
        return str(self.rating(sides[0].terms))

    def odds(self, key):
        hit = Fraction(sum(die + int(key) >= 5 for die in range(1, 7)), 6)
        return {"hit": hit, "miss": 1 - hit}
