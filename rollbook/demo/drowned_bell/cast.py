"""The travellers, what they carry, and whom they will meet."""

from campaigns.actions.saved_tests import saved_test_create, saved_test_pin
from campaigns.systems.values import Chart
from rollbook.demo.belongings import Belongings
from rollbook.demo.table import Table, numbers
from scenes.actions.tables import table_create

FOG = """\
01–40 Nothing but frogs
41–70 1d4+1 eel-wives, poling home without lanterns
71–90 A sleepwalker, waist-deep and smiling
91–00 The road behind you, where the road ahead should be"""


class Cast:
    def __init__(self, table: Table) -> None:
        self.table, self.belongings = table, Belongings(table)
        table.count("Health", "Silver")
        self._make_party()
        self._make_npcs()
        self._make_tests()
        self._pack()
        self.fog = table.do(table_create, actor=table.gm, name="What the fog brings", text=FOG)

    def _make_party(self) -> None:
        hero = self.table.hero
        self.brannoch = hero(
            "Brannoch Tull",
            "Demo Badger",
            numbers(might=24, agility=14, grit=21, charm=10, fight=30, climb=20, survive=15),
            counters={"health": 24, "silver": 6},
            gear="Forty feet of tarred rope, his brother’s oilskin",
            background="A ferryman without a ferry. His brother was the first to walk.",
        )
        self.ysolde = hero(
            "Sister Ysolde",
            "Demo Heron",
            numbers(might=11, wits=24, senses=17, charm=19, lore=30, heal=25, persuade=15),
            counters={"health": 17, "silver": 11},
            gear="Storm lantern, a psalter with one page cut out",
            background="The last novice of Saint Orrin’s order, sent to find out what it did.",
        )
        self.pip = hero(
            "Pip Marrow",
            "Demo Fox",
            numbers(might=10, agility=25, wits=19, charm=20, sneak=30, dodge=20, persuade=20),
            counters={"health": 16, "silver": 23},
            gear="Lockpicks, three kinds of false seal, somebody else’s boots",
            background="Sold the abbey’s treasure map eleven times before learning it was real.",
        )
        self.wren = hero(
            "Wren of the Reeds",
            "Demo Otter",
            numbers(agility=20, grit=18, senses=24, charm=11, shoot=25, notice=25, survive=30),
            counters={"health": 19, "silver": 2},
            gear="Fowling bow, eel spear, stilts",
            background="Knows every path in the fen, and has noticed that they are moving.",
        )

    def _make_npcs(self) -> None:
        npc = self.table.npc
        self.reeve = npc(
            "Reeve Aldous",
            numbers(wits=20, charm=22, persuade=25, notice=10),
            "His father opened the sea gate. He has the key, and has not slept since harvest.",
        )
        self.hound = npc(
            "Bog hound",
            numbers(might=18, agility=18, fight=12, notice=20),
            "Peat and old rope in the shape of a dog. Will not cross running water.",
            health=18,
        )
        self.sexton = npc(
            "The Sexton",
            numbers(might=25, agility=10, fight=22, notice=15),
            "Still ringing the flood warning. He stops if anyone tells him that it was heard.",
            health=30,
        )
        self.heron = npc(
            "The Pale Heron",
            numbers(agility=25, wits=22, sneak=35),
            "Has followed the party since the first night. Nobody has seen it yet.",
            known=False,
        )

    def _make_tests(self) -> None:
        table, gm = self.table, self.table.gm
        self.strike = table.do(
            saved_test_create,
            actor=gm,
            name="Heavy blow",
            picks={"skill": "fight"},
            chart=Chart(amount={"label": "Damage", "base": 4, "per_hit": 1}),
        )
        self.mend = table.do(
            saved_test_create,
            actor=gm,
            name="Field dressing",
            picks={"skill": "heal"},
            chart=Chart(amount={"label": "Healing", "base": 2, "per_hit": 1}),
        )
        self.toll = table.do(
            saved_test_create,
            actor=gm,
            name="Resist the bell",
            picks={"first": "grit", "second": "wits"},
            options={"reading": "pass_or_fail"},
            chart=Chart(
                texts={
                    "success": "It is only a bell.",
                    "failure": "You are ten paces nearer the water, and do not recall walking.",
                }
            ),
        )
        self.bargain = table.do(
            saved_test_create,
            actor=gm,
            name="Drive a bargain",
            picks={"skill": "persuade"},
            chart=Chart(
                texts={
                    "win": "They shake on your price.",
                    "loss": "You shake on theirs, and thank them for it.",
                    "tie": "You meet in the middle.",
                    "both_fail": "The candle burns down, and nothing is agreed.",
                }
            ),
        )
        for hero, test in ((self.brannoch, self.strike), (self.ysolde, self.mend)):
            table.do(saved_test_pin, actor=table.player_of(hero), saved_test_id=test.id)

    def _pack(self) -> None:
        add = self.belongings.add
        add(self.brannoch, name="Boarding axe", saved_test_id=self.strike.id)
        add(self.ysolde, name="Surgeon’s roll", saved_test_id=self.mend.id)
        add(self.pip, name="Felt overshoes", modifier=10, skill="sneak", note="Also not his.")
        add(self.wren, name="Beeswax", quantity=8, note="For the ears. It helps a little.")
