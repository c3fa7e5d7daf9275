from scenes.actions.table_rolls import table_roll
from scenes.actions.tables import table_create
from tests.support.rolling import drawing

ROAD = "2d6 | Result\n2–6 | Rain\n7–9 | 1d4 goblins with [[Loot]]\n10–12 | A dragon"


def make(cast, name, text, **fields):
    return table_create(actor=cast.gm, name=name, text=text, **fields)


def road(cast, **fields):
    make(cast, "Loot", "Rope\nA silver ring\n2d6x10 gold")
    return make(cast, "Road", ROAD, **fields)


def rolled(member, table, *dice, **fields):
    with drawing(*dice):
        (roll,) = table_roll(actor=member, table_id=table.id, **fields)
    return roll
