"""A campaign's way of rolling for the order, and its rolls. The caller holds the lock to roll."""

from collections.abc import Iterator, Sequence

from django.core.exceptions import ValidationError

from campaigns.models import Campaign, Member
from campaigns.sheets.naming import typed_name
from campaigns.systems.picks import TEST, Pick, still_offered
from campaigns.systems.sheets import Trait
from rolls.actions.amending import amending
from rolls.actions.free_dice import free_roll
from rolls.actions.submissions import submit
from rolls.models import Amendment, Audience, Roll
from rolls.pipeline.building import build_rolls
from rolls.pipeline.checking import checked_request
from rolls.pipeline.free_dice import dice_for_anyone
from rolls.pipeline.storing import throw_and_store
from rolls.specs import RollSpec, SideSpec
from scenes.actions.lines import line_write
from scenes.fights.order import Order
from scenes.models.fights import INITIATIVE_SIZE, Entry, Initiative

LABEL = "Initiative"
# The keys of traits that say how quick someone is, the likeliest first.
QUICK_TRAITS = ("agility", "dexterity", "speed", "reflexes", "notice", "threat")
# Dice that neither drown a trait nor vanish beside it, by the most values that it can have.
DICE_BY_RANGE = {12: "1d6", 30: "1d20"}


def initiative_of(campaign: Campaign) -> Initiative:
    return Initiative.objects.filter(campaign=campaign).first() or usual_initiative(campaign)


def usual_initiative(campaign: Campaign) -> Initiative:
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


def roll_for(actor: Member, order: Order, entries: Sequence[Entry]) -> None:
    """Give each a stored roll and its number. One line stands for them all in the table's log."""
    # Rolls are a microsecond apart, so hidden ones come last and leave no gap.
    entries = sorted((e for e in entries if not e.character.retired_at), key=lambda e: e.hidden)
    if not entries:
        return
    initiative = initiative_of(actor.campaign)
    if initiative.method == Initiative.Method.NONE:
        raise ValidationError("This campaign rolls no initiative. Choose a way to roll it first.")
    submit(actor, None, LABEL)
    try:
        rolls = list(_rolls(actor, initiative, entries))
    except ValidationError as error:
        problem = f"Initiative cannot be rolled as it is set. {' '.join(error.messages)}"
        raise ValidationError(problem) from None
    for entry, roll in zip(entries, rolls, strict=True):
        roll.audience, roll.folded = _audience(entry), True
    throw_and_store(actor, rolls)
    for entry, roll in zip(entries, rolls, strict=True):
        number = roll.rules.speed(roll.outcome, roll.side_list[0].numbers)
        entry.roll, entry.initiative = roll, max(-INITIATIVE_SIZE, min(number, INITIATIVE_SIZE))
    Entry.objects.bulk_update(entries, ["roll"])
    for entry in entries:
        order.place(entry)
    for hidden in False, True:
        if rolled := [e for e in order.entries if e in entries and e.hidden == hidden]:
            numbers = ", ".join(f"{each} ({each.initiative})" for each in rolled)
            line_write(
                actor, f"{LABEL}: {numbers}".replace("(-", "(−"), secret=hidden, before_rolls=True
            )


def veil_roll(actor: Member, entry: Entry) -> None:
    """Make an entry's initiative roll as hidden as the entry now is."""
    roll = entry.roll
    if roll is None or (roll.audience == Audience.GM) == entry.hidden:
        return
    roll.campaign = actor.campaign
    with amending(actor, roll, Amendment.Kind.AUDIENCE, ""):
        roll.audience = _audience(entry)
        for side in roll.side_list:
            if side.character_id == entry.character_id and not entry.hidden:
                side.name, side.name_known = entry.character.name, True


def _formula(campaign: Campaign, traits: Sequence[Trait]) -> str:
    dice = campaign.rules.initiative_dice
    if not traits:
        return dice or "2d6"
    values = len(campaign.rules.kinds[traits[0].kind].columns[0].numbers)
    fitting = (each for most, each in DICE_BY_RANGE.items() if values <= most)
    return f"{dice or next(fitting, '1d10')} + {typed_name(traits[0].name)}"


def _rolls(actor: Member, initiative: Initiative, entries: Sequence[Entry]) -> Iterator[Roll]:
    if initiative.method == Initiative.Method.TEST:
        request = checked_request(actor, _test_of(actor.campaign, initiative, entries))
        for side in request.side_list:
            side.confirm(actor)
        yield from build_rolls(actor, request, request.side_list)
        return
    for character in (each.character for each in entries):
        text = (character.is_npc and initiative.npc_formula) or initiative.formula
        yield free_roll(actor, dice_for_anyone(text, character), LABEL, Audience.GM)


def _test_of(campaign: Campaign, initiative: Initiative, entries: Sequence[Entry]) -> RollSpec:
    test = initiative.picks.get(TEST, "")
    offered = campaign.rules.for_test({TEST: test}).test_picks(campaign.traits)
    options = {pick.key: pick.initial for pick in offered} | ({TEST: test} if test else {})
    picks = still_offered(trait_picks(campaign, test), initiative.picks)
    sides = [SideSpec(each.character_id, picks=picks) for each in entries]
    return RollSpec(sides, label=LABEL, audience=Audience.GM, options=options)


def _audience(entry: Entry) -> str:
    if entry.hidden:
        return Audience.GM
    return Audience.OUTCOME if entry.character.is_npc else Audience.EVERYONE
