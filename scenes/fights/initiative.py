"""The rolls for the order. The caller holds the campaign's lock."""

from collections.abc import Iterator, Sequence

from django.core.exceptions import ValidationError

from campaigns.models import Campaign, Member
from campaigns.systems.picks import TEST, still_offered
from campaigns.systems.values import number
from rolls.actions.amending import amending
from rolls.actions.free_dice import free_roll
from rolls.actions.submissions import submit
from rolls.models import Amendment, Audience, Roll
from rolls.pipeline.building import build_rolls
from rolls.pipeline.checking import checked_request
from rolls.pipeline.free_dice import dice_for_anyone
from rolls.pipeline.storing import throw_and_store
from rolls.specs import RollSpec, SideSpec
from scenes.access.initiative import initiative_of, trait_picks
from scenes.actions.lines import line_write
from scenes.fights.order import Order
from scenes.models.fights import INITIATIVE_SIZE, Entry, Initiative

LABEL = "Initiative"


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
        speed = roll.rules.speed(roll.outcome, roll.side_list[0].numbers)
        entry.roll, entry.initiative = roll, max(-INITIATIVE_SIZE, min(speed, INITIATIVE_SIZE))
    Entry.objects.bulk_update(entries, ["roll"])
    for entry in entries:
        order.place(entry)
    for hidden in False, True:
        if rolled := [e for e in order.entries if e in entries and e.hidden == hidden]:
            numbers = ", ".join(f"{each} ({number(each.initiative or 0)})" for each in rolled)
            line_write(actor, f"{LABEL}: {numbers}", secret=hidden, before_rolls=True)


def veil_roll(actor: Member, entry: Entry) -> None:
    """Make an entry's initiative roll as hidden as the entry now is, and its rerolls."""
    roll = entry.roll
    while roll:
        if (roll.audience == Audience.GM) != entry.hidden:
            _veil(actor, entry, roll)
        roll = getattr(roll, "replacement", None)


def _veil(actor: Member, entry: Entry, roll: Roll) -> None:
    roll.campaign = actor.campaign
    with amending(actor, roll, Amendment.Kind.AUDIENCE, ""):
        roll.audience = _audience(entry)
        for side in roll.side_list:
            if side.character_id == entry.character_id and not entry.hidden:
                side.name, side.name_known = entry.character.name, True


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
