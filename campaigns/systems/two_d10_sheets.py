"""What the sheets of 2d10 hold, for players and for NPCs."""

from campaigns.systems.sheets import SKILL, Column, TraitKind
from campaigns.systems.two_d10_start import ABILITY, NPC_TRAIT, THREAT
from engine import two_d10

EXTRAS = {"gear": "Gear", "aug": "Aug"}
DIFFICULTIES = {level.value: level.title() for level in two_d10.Difficulty}
BONUSES = range(4)

KINDS = (
    TraitKind(
        ABILITY, "Ability", "Abilities", (Column("value", "Value", 3, range(1, 9)),), for_npcs=False
    ),
    TraitKind(
        SKILL,
        "Skill",
        "Skills",
        (
            Column("value", "Bonus", 0, BONUSES),
            *(Column(key, label, 0, BONUSES) for key, label in EXTRAS.items()),
            Column("favored", "Favored", False),
        ),
        uses=(ABILITY,),
        for_npcs=False,
    ),
    TraitKind(
        THREAT,
        "Threat",
        "Threat",
        (Column("value", "Value", None, range(21)),),
        for_players=False,
        editable=False,
    ),
    TraitKind(
        NPC_TRAIT,
        "NPC trait",
        "NPC traits",
        (Column("value", "DL", None, choices=DIFFICULTIES),),
        for_players=False,
    ),
)
