"""The lists and tricks that a new 2d10 campaign starts with."""

from campaigns.systems.sheets import SKILL, Trait
from campaigns.systems.values import StartingTest

ABILITY, THREAT, NPC_TRAIT = "ability", "threat", "npc_trait"

SKILLS_BY_ABILITY = {
    "Presence": ("Deception", "Intimidate", "Persuade"),
    "Awareness": ("Insight", "Perception", "Piloting"),
    "Agility": ("Drive", "Firearms", "Stealth"),
    "Intelligence": ("Culture", "Hacking", "Medicine"),
    "Strength": ("Athletics", "Brawl", "Melee"),
    "Resilience": (),
}

TRAITS = (
    *(Trait(ability.lower(), ABILITY, ability) for ability in SKILLS_BY_ABILITY),
    *(
        Trait(skill.lower(), SKILL, skill, uses=(ability.lower(),))
        for ability, skills in SKILLS_BY_ABILITY.items()
        for skill in skills
    ),
    Trait("threat", THREAT, "Threat"),
    *(Trait(name.lower(), NPC_TRAIT, name) for name in ("Wits", "Fort", "Security")),
)

TRICKS = (
    StartingTest(
        "Haggle",
        picks={SKILL: "persuade"},
        options={"social": "yes"},
        chart={
            "texts": {
                "cool_success": "The price is 20% better, and they add a gift.",
                "success": "The price is 20% better.",
                "fade": "The price is 20% better, but their attitude drops.",
                "glitch": "The price is 20% worse, and their attitude drops.",
            },
            "attitude": {"fade": -1, "glitch": -1},
        },
    ),
    StartingTest("Grapple", picks={SKILL: "brawl"}, opposed=True),
)
