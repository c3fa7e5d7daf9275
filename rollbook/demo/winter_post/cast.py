"""The carriers, what they carry, and whom they will meet."""

from campaigns.actions.saved_tests import saved_test_create
from campaigns.models import SavedTest
from campaigns.systems.values import Amount, Chart
from rollbook.demo.belongings import Belongings
from rollbook.demo.table import Table, numbers
from rolls.actions.formulas import formula_save


class Cast:
    def __init__(self, table: Table) -> None:
        self.table, self.belongings = table, Belongings(table)
        table.count("Rations")
        self._make_carriers()
        self._make_npcs()
        self.axe = self._weapon("Ice axe", "fighting", "strength", "d8")
        self.bow = self._weapon("Short bow", "shooting", "agility", "d6")
        self.first_aid = table.do(
            saved_test_create,
            actor=table.gm,
            name="Warm the Frozen",
            picks={"skill": "healing", "ability": "reason"},
            options={"test": "check", "difficulty": "12"},
            chart=Chart(
                texts={"success": "The feeling comes back.", "failure": "It will take all night."},
                amount=Amount(label="Health", base=4, per_hit=0),
            ),
        )
        self._pack_bags()

    def _weapon(self, name: str, skill: str, ability: str, die: str) -> SavedTest:
        bonus = f"@{ability.title()}"
        damage = Amount(
            label="Damage", base=0, per_hit=0, formula=f"1{die} + {bonus}", best=f"2{die} + {bonus}"
        )
        return self.table.do(
            saved_test_create,
            actor=self.table.gm,
            name=name,
            picks={"skill": skill, "ability": ability},
            options={"test": "attack", "difficulty": "13"},
            chart=Chart(amount=damage),
        )

    def _make_carriers(self) -> None:
        hero = self.table.hero
        self.marit = hero(
            "Marit Longstride",
            "Demo Hare",
            numbers(strength=3, endurance=3, athletics=4, fighting=5, notice=2),
            counters={"health": 28, "rations": 9},
            gear="Sixty feet of rope, the sack",
            background="Has never lost a letter, and has lost two toes.",
            luck=2,
        )
        self.tolliver = hero(
            "Tolliver Finch",
            "Demo Wren",
            numbers(agility=4, presence=2, stealth=5, shooting=4, persuasion=3),
            counters={"health": 20, "rations": 7},
            gear="A kettle for steaming envelopes",
            background="Serving out a sentence for reading other people’s post.",
            luck=3,
        )
        self.ede = hero(
            "Sister Ede",
            "Demo Owl",
            numbers(reason=4, instinct=2, lore=5, healing=4, notice=3),
            counters={"health": 18, "rations": 8},
            gear="A lantern that burns blue, last year’s almanac",
            background="Wrote to her brother every week until the answers began to arrive early.",
            luck=2,
        )
        for carrier, name, dice in (
            (self.marit, "Ice axe", "1d8 + @Strength"),
            (self.tolliver, "Short bow", "1d6! + @Agility"),
            (self.ede, "Blue fire", "3d4ro1[fire]"),
        ):
            player = self.table.player_of(carrier)
            self.table.do(formula_save, actor=player, name=name, dice=dice, character_id=carrier.id)

    def _make_npcs(self) -> None:
        self.wolf = self.table.npc(
            "Rime wolf",
            numbers(agility=2, fighting=3, stealth=4, notice=4),
            "It wants the sack, and not the people.",
            health=40,
        )
        self.keeper = self.table.npc(
            "The hospice keeper",
            numbers(presence=3, persuasion=5, notice=2),
            "Has answered every letter himself since autumn, in both directions.",
        )

    def _pack_bags(self) -> None:
        add = self.belongings.add
        add(self.marit, name="Ice axe", saved_test_id=self.axe.id)
        add(self.marit, name="Crampons", modifier=1, skill="athletics", note="Guild property.")
        add(self.tolliver, name="Short bow", saved_test_id=self.bow.id)
        add(self.ede, name="Hot-water bottle", saved_test_id=self.first_aid.id)
