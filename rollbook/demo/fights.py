"""Fights in a demo. Their dice are drawn, so a story cannot know the order, or who is left."""

from campaigns.models import Character
from rollbook.demo.table import Table, side
from rolls.actions.effects import amount_apply_to
from rolls.models import Roll
from scenes.actions.fights import fight_end, fight_start
from scenes.actions.turns import turn_next
from scenes.fights.joining import Newcomer
from scenes.models import Fight


def start(table: Table, *foes: Newcomer) -> list[Character]:
    """The party against these. It gives the foes, copies among them, by name."""
    entries = [*(Newcomer(hero.id) for hero in table.party), *foes]
    fight = table.do(fight_start, actor=table.gm, entries=entries, roll=True)
    of_foes = fight.entries.filter(character__is_npc=True).order_by("character__name")
    return [entry.character for entry in of_foes]


def pass_turn_to(table: Table, character: Character) -> None:
    """One who is down is skipped, and then it stops after a round."""
    going_on = Fight.objects.get(campaign=table.gm.campaign)
    entries = dict(going_on.entries.values_list("id", "character"))
    for _ in entries:
        assert going_on.turn
        if entries[going_on.turn] == character.id:
            return
        table.do(turn_next, actor=table.gm, ending=going_on.turn)
        going_on.refresh_from_db()


def land(table: Table, attack: Roll) -> None:
    """Apply its damage to its target, if it hit."""
    if attack.counted_amount:
        table.do(amount_apply_to, actor=table.gm, roll_id=attack.id)


def skirmish(table: Table, foe: Character, skill: str, *moves: tuple[Character, str, str]) -> None:
    """Each move is a hero, a skill and what they try. The loser of each takes damage."""
    start(table, Newcomer(foe.id))
    for hero, used, label in moves:
        pass_turn_to(table, hero)
        if table.roll(label, side(hero, used), side(foe, skill)).success:
            table.apply(table.free("Damage", "1d4+1", hero), foe, "health", subtract=True)
        else:
            table.apply(table.free(f"{foe} hits back", "1d3"), hero, "health", subtract=True)
    table.do(fight_end, actor=table.gm)
