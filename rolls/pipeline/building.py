"""Reads the sheets for a request, giving unsaved rolls that lack only their dice."""

from collections.abc import Sequence
from copy import copy
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError

from campaigns.models import Attitude, Campaign, Character, Member
from campaigns.sheets.charted_conditions import from_the_other_side
from campaigns.systems import Rules, System
from campaigns.systems.picks import Picked, clean_picks, still_offered
from campaigns.systems.sheets import SKILL, Reading, Sheet, Traits
from campaigns.systems.values import Term
from rolls.models import Request, RequestSide, Roll, Side
from rolls.pipeline.aiming import aim, target_of
from rolls.pipeline.amounts import prepare_amount
from rolls.pipeline.dice_checks import DRAWN_IN_SECRET, check_dice, dice_problem, has_hidden_dice
from rolls.pipeline.picking import picks_for, rules_for
from rolls.pipeline.standing import Brought, Standing, owner_key, reaching, read_standing
from rolls.specs import errors_of_side

NUMBER = "number"  # The kind of a side without a sheet.
SAVED = "saved"  # The kind of a saved test's own modifier.


def build_rolls(author: Member, request: Request, entries: Sequence[RequestSide]) -> list[Roll]:
    """One roll for each entry or, when opposed, for each after the first."""
    sides = []
    standing = read_standing(request.campaign, (entry.character_id for entry in entries))
    for entry in entries:
        with errors_of_side(entry.position):
            sides.append(_side(request, entry, standing))
    attitudes = attitudes_of(request.against, sides) if request.against else {}
    groups = _contests(request.campaign, sides) if request.opposed else [[side] for side in sides]
    rolls = [_roll(author, request, group, attitudes) for group in groups]
    for index, roll in enumerate(rolls):
        if request.opposed:
            opponent = sides[index + 1]
            aim(roll, target_of(request, opponent))
            prepare_amount(roll, entries[0], position=1 - opponent.position)
        else:
            aim(roll, target_of(request, None))
            prepare_amount(roll, entries[index], position=0)
    for entry, side in zip(entries, sides, strict=True):
        if side.typed:
            _check_typed(author, request, entry, side)
    return rolls


def new_roll(author: Member, rules: Rules, sides: list[Side], **fields: object) -> Roll:
    campaign = author.campaign
    roll = Roll(
        campaign=campaign,
        author=author,
        system=rules.key,
        rules_version=rules.version,
        session_id=campaign.live_session_id,
        scene=campaign.scene,
        opposed=len(sides) > 1,
        **fields,
    )
    roll.side_list, roll.note_list, roll.star_list = sides, [], []
    roll.effect_list, roll.undone_list = [], []
    for position, side in enumerate(sides):
        side.roll, side.campaign, side.position = roll, campaign, position
    return roll


def twin(side: Side) -> Side:
    """An unsaved side on the same terms, which carries the dice over."""
    other = copy(side)
    other.id, other._state.adding = uuid4(), True
    other.carried_from = side.carried_from or side
    return other


def seat_thrower(side: Side, member: Member) -> None:
    """For dice that someone throws as nobody."""
    side.is_npc, side.name_known = member.is_gm, True
    side.player = None if member.is_gm else member


def seat(side: Side, character: Character) -> None:
    side.character, side.player_id, side.name = character, character.player_id, character.name
    side.is_npc, side.name_known = character.is_npc, character.is_known


def read_sheet(rules: System, side: Side, sheet: Sheet, picks: Picked) -> list[Term]:
    """Set what the side tests, and return the terms that the sheet gives for it."""
    offered = rules.side_picks(sheet.traits)
    basis = rules.basis(sheet, clean_picks(offered, still_offered(offered, picks)))
    side.kind, side.picks, side.skill = basis.kind, basis.picks, basis.picks.get(SKILL, "")
    used = [side.skill] if side.skill else basis.picks.values()
    traits = sheet.traits.by_key
    side.tested = " + ".join(traits[key].name for key in used if key in traits)
    return basis.terms


def read_sheetless(rules: System, side: Side, traits: Traits, picks: Picked) -> list[Term]:
    """`read_sheet` for a side that is only a name."""
    offered = [pick for pick in rules.side_picks(traits) if not pick.needs_sheet]
    side.kind, side.picks = NUMBER, clean_picks(offered, still_offered(offered, picks))
    return rules.sheetless_terms(side.picks)


def read_options(roll: Roll, kept: Sequence[Reading] = ()) -> None:
    """Settle the roll's options. `kept` is what it has read from its NPC's sheet already."""
    rules, traits, npc = roll.test_rules, roll.campaign.traits.as_read(kept), roll.against
    offered = rules.test_picks(traits)
    roll.options = clean_picks(offered, still_offered(offered, roll.options))
    roll.setup = rules.set_up(
        roll.options,
        opposed=roll.opposed,
        against=npc.sheet_as(is_npc=True).as_read(kept) if npc else None,
        attitude=roll.attitude or None,
    )


def readings_of(side: Side) -> list[Reading]:
    """What a side took from its sheet."""
    return side.roll.test_rules.read_back(side.roll.campaign.traits, side.picks, side.terms)


def name_trick(roll: Roll) -> None:
    """An improvised trick is named with what the acting side tests."""
    if roll.saved_test_id or roll.is_free:
        return
    roll.trick, acting = roll.test_rules.improvised_name(roll.options), roll.side_list[0]
    if roll.trick:
        # An NPC's skill is among the GM's numbers, and the trick's name is not.
        picks = {} if acting.is_npc else acting.picks
        traits = roll.campaign.traits.as_read(readings_of(acting))
        roll.trick = roll.test_rules.title(roll.trick, picks, traits)


def face(roll: Roll, npc: Character, attitudes: dict[UUID | None, str]) -> None:
    roll.against, roll.against_name, roll.against_known = npc, npc.name, npc.is_known
    roll.attitude = attitudes.get(roll.side_list[0].character_id, "")


def attitudes_of(npc: Character, sides: Sequence[Side]) -> dict[UUID | None, str]:
    rows = Attitude.objects.filter(npc=npc, character__in=[side.character_id for side in sides])
    return dict(rows.values_list("character", "value"))


def _side(request: Request, entry: RequestSide, standing: Sequence[Standing]) -> Side:
    if request.opposed and entry.position and entry.amount_dice:
        raise ValidationError({"amount_dice": "Only the first side of a contest deals an amount."})
    side = Side(dice=entry.dice or [], typed=entry.dice is not None)
    rules, picks = rules_for(request), picks_for(request, entry)
    if entry.character:
        entry.character.campaign = request.campaign
        seat(side, entry.character)
        terms = read_sheet(rules, side, entry.character.sheet, picks)
    else:
        side.name, side.is_npc, side.name_known = entry.name, entry.is_npc, entry.name_known
        terms = read_sheetless(rules, side, request.campaign.traits, picks)
    side.player_id = entry.player_id
    saved_test = request.saved_test
    if saved_test and saved_test.modifier and not (request.opposed and entry.position):
        terms.append(Term(label=saved_test.name, value=saved_test.modifier, kind=SAVED))
    owner = owner_key(entry.character_id, entry.position)
    # The skill that was asked for, which an NPC may roll with a number that stands for them all.
    side.brought = [
        Brought(each, owner, side.name, is_left_out=each.id in entry.leave_out)
        for each in reaching(standing, side, picks.get(SKILL, ""), request.audience)
    ]
    terms += (each.standing.term for each in side.brought if not each.is_left_out)
    side.terms = [*terms, *entry.modifiers]
    return side


def _check_typed(author: Member, request: Request, entry: RequestSide, side: Side) -> None:
    rules, setup = side.roll.rules, side.roll.setup
    if entry.confirmed_by_id in (None, author.id):
        with errors_of_side(entry.position):
            knows_all = author.is_gm or author.id == request.author_id
            if not knows_all and has_hidden_dice(side.roll, side):
                raise ValidationError({"dice": DRAWN_IN_SECRET})
            check_dice(rules, setup, side.throw)
    elif dice_problem(rules, setup, side.throw):
        # Its sheet has changed since. The usual message would give the size of a secret pool.
        raise ValidationError("Another side’s dice no longer fit. Cancel this, and ask again.")


def _contests(campaign: Campaign, sides: list[Side]) -> list[list[Side]]:
    lead, *opponents = sides
    contests: list[list[Side]] = []
    for opponent in opponents:
        pair = [twin(lead) if contests else lead, opponent]
        if campaign.rules.players_act_first and lead.is_npc and not opponent.is_npc:
            pair.reverse()
        contests.append(pair)
    return contests


def _roll(
    author: Member, request: Request, sides: list[Side], attitudes: dict[UUID | None, str]
) -> Roll:
    campaign = request.campaign
    roll = new_roll(
        author,
        campaign.rules,
        sides,
        label=request.label,
        audience=request.audience,
        options=request.options,
    )
    if saved_test := request.saved_test:
        saved_test.campaign = campaign
        roll.saved_test, roll.trick, roll.chart = saved_test, str(saved_test), saved_test.chart
        # The outcome is the first side's, and some rules put a player's character before an NPC.
        is_turned = request.opposed and request.side_list[0].is_npc != sides[0].is_npc
        if is_turned:
            roll.chart = from_the_other_side(roll.chart)
        if request.price is not None and "price" in roll.chart:  # It may have lost it meanwhile.
            roll.price, roll.selling = request.price, request.selling != is_turned
    if request.against:
        request.against.campaign = campaign
        face(roll, request.against, attitudes)
    read_options(roll)
    name_trick(roll)
    return roll
