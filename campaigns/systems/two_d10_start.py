"""The lists and tricks that a new 2d10 campaign starts with."""

from campaigns.systems.sheets import SKILL, Trait
from campaigns.systems.values import ChartedCondition, Price, StartingTest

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

HAGGLE_TEXTS = {
    "cool_success": "The price is 20% better, and they add a gift.",
    "success": "The price is 20% better.",
    "fade": "The price is 20% better, but their attitude drops.",
    "glitch": "The price is 20% worse, and their attitude drops.",
}
HAGGLE_PRICE = Price(
    label="Price",
    better={"cool_success": 20, "success": 20, "fade": 20, "glitch": -20},
    gift="cool_success",
)
GRAPPLED = ChartedCondition(name="Grappled", modifier=0, on="success", to="target", lasts="scene")

TRICKS = (
    StartingTest(
        "Haggle",
        picks={SKILL: "persuade"},
        options={"social": "yes"},
        chart={
            "texts": HAGGLE_TEXTS,
            "attitude": {"fade": -1, "glitch": -1},
            "price": HAGGLE_PRICE,
        },
    ),
    StartingTest("Grapple", picks={SKILL: "brawl"}, opposed=True, chart={"condition": GRAPPLED}),
)
