"""Seeded texts: some that are mostly well formed, and some that are anything at all."""

import random

from engine.dice import numbers_on

MODIFIERS = [
    *("kh", "k2", "kl1", "d1", "dh", "pl1", "kh(1+1)", "!", "x", "e2", "!>=3", "!!", "!p", "!!2"),
    *("ro1", "ro<=2", "rr1", "rr2", "mi2", "max3", "min900000"),
]
COUNTS = [">=2", "cs>=3", "<=2", "=1", ">=3f1", "cs2f<=1"]
SCRAPS = [
    *MODIFIERS,
    *COUNTS,
    *'0123456789dDwкF%+-−–*×/(){}[],!<>=@#"“.x \n\t\0İſ²٣🔥\ud800',
    *("1d20", "2d6", "4dF", "d66", "100d1000", "1000000", "99999999999999999999", " vs ", " adv"),
    *("max(", "ceil(", "if(", "count(", "highest(", "mod(", " and ", "not ", "other.", "pool"),
    *("/r ", "20x", "@Luck", '@"First aid"', "[fire]", " Stealth", "r1", ">5", "((((((", "))))"),
]
VALUES = {"Luck": 3, "First aid": -2}


def drawing(chance: random.Random):
    return lambda faces: chance.choice(numbers_on(faces))


def a_line(chance: random.Random) -> str:
    start = chance.choice(["", "", "", "/r ", "2x "])
    end = chance.choice(["", "", "", " vs 7", " vs <=@Luck", " adv", " # Hit", " Hit"])
    return start + a_sum(chance, depth=2) + end


def a_sum(chance: random.Random, depth: int) -> str:
    text = _a_part(chance, depth)
    for _ in range(chance.choice([0, 1, 1, 2])):
        text += chance.choice(["+", " + ", "-", "+-", "*", "/"]) + _a_part(chance, depth)
    return text


def _a_part(chance: random.Random, depth: int) -> str:
    def inner():
        return a_sum(chance, depth - 1)

    def dice():
        text = chance.choice(["d20", "3d6", "2d4", "4dF", "2d66", "3d(66)", "(@Luck)d8", "(d3)d6"])
        text += "".join(chance.sample(MODIFIERS, chance.choice([0, 0, 1, 2])))
        return text + (chance.choice(COUNTS) if chance.random() < 0.15 else "")

    leaves = [dice, dice, lambda: chance.choice(["0", "2", "7", "5000", "@Luck", '@"First aid"'])]
    branches = [
        lambda: f"({inner()})",
        lambda: f"-({inner()})",
        lambda: f"{chance.choice(['max', 'min', 'mod'])}({inner()}, {inner()})",
        lambda: f"{chance.choice(['abs', 'ceil', 'round', 'floor'])}({inner()})",
        lambda: f"{{{inner()}, {inner()}}}{chance.choice(['', 'kh1', 'dh1', '>=4'])}",
    ]
    text = chance.choice(leaves * 3 + (branches if depth else []))()
    return text + ("[fire]" if chance.random() < 0.1 else "")


def anything(chance: random.Random, sound: str) -> str:
    """Scraps of the language end to end, or a sound text with a few put in."""
    if chance.random() < 0.4:
        return "".join(chance.choices(SCRAPS, k=chance.choice([1, 2, 3, 5, 8, 40])))
    for _ in range(chance.randint(1, 2)):
        at = chance.randint(0, len(sound))
        sound = sound[:at] + chance.choice(["", *SCRAPS]) + sound[at + chance.randint(0, 2) :]
    return sound
