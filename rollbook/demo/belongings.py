"""What a demo's party carries, earns and spends. Where a holder is None, it is the stash."""

from typing import Unpack

from campaigns.actions.counters import counter_adjust
from campaigns.models import Character
from rollbook.demo.table import Table
from scenes.actions.awards import award_give
from scenes.actions.items import item_add, item_move
from scenes.actions.stash import money_move
from scenes.belongings.checks import ItemDetails
from scenes.models.items import Item


class Belongings:
    def __init__(self, table: Table) -> None:
        self.table = table

    def add(self, holder: Character | None, **details: Unpack[ItemDetails]) -> Item:
        t = self.table
        actor, holder_id = (t.player_of(holder), holder.id) if holder else (t.gm, None)
        return t.do(item_add, actor=actor, character_id=holder_id, **details)

    def take(self, hero: Character, stashed: Item, quantity: int = 1) -> None:
        t, player = self.table, self.table.player_of(hero)
        t.do(item_move, actor=player, item_id=stashed.id, to_id=hero.id, quantity=quantity)

    def chip_in(self, hero: Character, amount: int, counter: str) -> None:
        t, player = self.table, self.table.player_of(hero)
        t.do(money_move, actor=player, from_id=hero.id, to_id=None, counter=counter, amount=amount)

    def spend(self, amount: int, counter: str, *heroes: Character) -> None:
        """Each of these heroes does, or else each of the party."""
        t = self.table
        for hero in heroes or t.party:
            player = t.player_of(hero)
            t.do(counter_adjust, actor=player, character_id=hero.id, key=counter, amount=-amount)

    def award(self, amount: int, counter_name: str, reason: str, *, divided: bool = False) -> None:
        self.table.do(
            award_give,
            actor=self.table.gm,
            amount=amount,
            counter_name=counter_name,
            divided=divided,
            reason=reason,
        )
