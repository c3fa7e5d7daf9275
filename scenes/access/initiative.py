"""A campaign's way of rolling for the order: a GM's choice, or else its game's usual one."""

from collections.abc import Sequence

from campaigns.models import Campaign
from campaigns.sheets.naming import typed_name
from campaigns.systems.picks import TEST, Pick
from campaigns.systems.sheets import Trait
from scenes.models.fights import Initiative

# The keys of traits that say how quick someone is, the likeliest first.
QUICK_TRAITS = ("agility", "dexterity", "speed", "reflexes", "notice", "threat")
# Dice that neither drown a trait nor vanish beside it, by the most values that it can have.
DICE_BY_RANGE = {12: "1d6", 30: "1d20"}


def initiative_of(campaign: Campaign) -> Initiative:
    return Initiative.objects.filter(campaign=campaign).first() or _usual(campaign)


def _usual(campaign: Campaign) -> Initiative:
    """Dice and the quickest trait, under the name that it has today."""
    kinds, traits = campaign.rules.kinds, campaign.traits.by_key
    quick = [traits[key] for key in QUICK_TRAITS if key in traits]
    formula = _formula(campaign, [each for each in quick if kinds[each.kind].for_players])
    for_npcs = _formula(campaign, [each for each in quick if kinds[each.kind].for_npcs])
    return Initiative(
        campaign=campaign,
        method=Initiative.Method.FORMULA,
        formula=formula,
        npc_formula="" if for_npcs == formula else for_npcs,
    )


def trait_picks(campaign: Campaign, test: str) -> list[Pick]:
    """What a side of this test takes from its sheet."""
    picks = campaign.rules.for_test({TEST: test}).side_picks(campaign.traits)
    traits = campaign.traits.by_key.keys()
    return [each for each in picks if each.choices and each.choices.keys() <= traits]


def in_words(initiative: Initiative) -> str:
    """Such as `1d10 + @Agility`, or `a test of Notice`. Nothing if none is rolled."""
    if initiative.method == Initiative.Method.NONE:
        return ""
    if initiative.method == Initiative.Method.TEST:
        traits = initiative.campaign.traits.by_key
        names = [traits[key].name for key in initiative.picks.values() if key in traits]
        return f"a test of {' + '.join(names)}" if names else "a test"
    for_npcs = f", and {initiative.npc_formula} for NPCs" if initiative.npc_formula else ""
    return initiative.formula + for_npcs


def _formula(campaign: Campaign, traits: Sequence[Trait]) -> str:
    dice = campaign.rules.initiative_dice
    if not traits:
        return dice or "2d6"
    values = len(campaign.rules.kinds[traits[0].kind].columns[0].numbers)
    fitting = (each for most, each in DICE_BY_RANGE.items() if values <= most)
    return f"{dice or next(fitting, '1d10')} + {typed_name(traits[0].name)}"
