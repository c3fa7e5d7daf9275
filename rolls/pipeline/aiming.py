"""Whom a test is aimed at. One choice stands for the opponent or the NPC that it may need."""

from collections.abc import Mapping
from dataclasses import replace
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.models import Character, SavedTest
from rolls.models import Request, Roll, Side
from rolls.specs import RollSpec, SideSpec


def target_among(characters: Mapping[UUID, Character], target_id: UUID) -> Character:
    if target_id not in characters:
        raise ValidationError({"target": "That target is no longer in play. Choose another."})
    return characters[target_id]


def with_opponent(spec: RollSpec, saved_test: SavedTest | None) -> RollSpec:
    """A lone side with an opposed saved test faces its target."""
    if not (saved_test and saved_test.opposed and spec.target and len(spec.sides) == 1):
        return spec
    if spec.sides[0].character == spec.target:
        raise ValidationError({"target": f"{saved_test} is opposed, so choose someone else."})
    return replace(spec, sides=[*spec.sides, SideSpec(spec.target)], opposed=True)


def turn_against_target(request: Request) -> None:
    """A test that reads an NPC's sheet, or moves an attitude, takes its target's."""
    target, saved_test = request.target, request.saved_test
    if request.against or request.opposed or not (target and target.is_npc):
        return
    moves_attitude = saved_test and "attitude" in saved_test.chart
    if moves_attitude or request.campaign.rules.reads_npc(request.options):
        request.against = target


def target_of(request: Request, opponent: Side | None) -> Character | None:
    """A saved test that names none is aimed at its opponent, or at the NPC that it is against."""
    if request.target or not request.saved_test:
        return request.target
    return opponent.character if opponent else request.against


def aim(roll: Roll, target: Character | None) -> None:
    roll.target = target
    roll.target_name, roll.target_known = (target.name, target.is_known) if target else ("", False)


def is_against_target(roll: Roll) -> bool:
    """Then a correction of either changes both."""
    return roll.target_id is not None and roll.target_id == roll.against_id


def attacker_first(roll: Roll) -> list[Side]:
    """A game may put a player's character first even when an NPC has attacked them."""
    first, last = roll.side_list[0], roll.side_list[-1]
    if roll.amount_throw:
        is_turned = bool(roll.amount_throw["side"])
    else:
        may_turn = roll.test_rules.players_act_first and last.is_npc and not first.is_npc
        is_turned = may_turn and roll.target_id is not None and roll.target_id == first.character_id
    return roll.side_list[::-1] if is_turned else roll.side_list
