"""The crew, what they carry, and who stands in their way."""

from campaigns.actions.attitudes import attitude_set
from campaigns.actions.saved_tests import saved_test_create, saved_test_pin
from campaigns.actions.signatures import signature_set
from campaigns.systems.sheets import SheetValues
from campaigns.systems.values import Chart
from rollbook.demo.belongings import Belongings
from rollbook.demo.table import Table, numbers


def specialist(skill: str, extra: str, **values: int) -> SheetValues:
    return {**numbers(**values), skill: {"value": 3, extra: 1, "favored": True}}


class Cast:
    def __init__(self, table: Table) -> None:
        self.table, self.belongings = table, Belongings(table)
        table.count("Health", "Credits", "Heat")
        self._make_crew()
        self._make_npcs()
        self._make_tricks()
        self._pack()

    def _make_crew(self) -> None:
        hero = self.table.hero
        self.juno = hero(
            "Juno Static",
            "Demo Moth",
            specialist("hacking", "aug", intelligence=6, awareness=4, strength=2, culture=2),
            counters={"health": 14, "credits": 120},
            gear="Spare fuses, cold noodles",
            background="Finds her own signature in systems that she has never seen before.",
            luck=2,
        )
        self.saint = hero(
            "Saint Velvet",
            "Demo Magpie",
            specialist("persuade", "gear", presence=6, awareness=4, deception=3, insight=2),
            counters={"health": 15, "credits": 340},
            gear="One perfect coat, a pistol that is a lighter",
            background="Pawned a whole childhood, and has been making up better ones since.",
            luck=3,
        )
        self.ox = hero(
            "Ox-9",
            "Demo Badger",
            specialist("brawl", "aug", strength=7, resilience=6, agility=2, athletics=2, melee=2),
            counters={"health": 24, "credits": 15},
            gear="Dockyard arms, a cutting torch",
            background="Nine years on the cranes. Somebody taught him to waltz; he wonders who.",
            luck=2,
        )
        self.kite = hero(
            "Kite",
            "Demo Swift",
            specialist("stealth", "gear", agility=6, awareness=5, drive=2, firearms=2, piloting=2),
            counters={"health": 16, "credits": 60},
            gear="Mag-boots, a grey poncho, the keys to a water taxi",
            background="A courier with one parcel left, addressed in her own hand to Halcyon.",
            luck=2,
        )

    def _make_npcs(self) -> None:
        table = self.table
        self.auntie = table.npc(
            "Auntie Ampere",
            numbers(threat=4, wits="moderate"),
            "Fence and noodle cook. She has sold this crew the same plans once before.",
        )
        self.bailiff = table.npc(
            "Bailiff Crane",
            numbers(threat=8, wits="hard", fort="hard"),
            "Collects for the Halcyon Trust, and keeps the happy ones for himself.",
            health=26,
        )
        self.warden = table.npc(
            "Track warden",
            numbers(threat=6, fort="moderate", security="hard"),
            "Six legs and one searchlight. It cannot look straight down.",
            health=18,
        )
        self.conductor = table.npc(
            "The Conductor",
            numbers(threat=12, wits="severe", security="extreme"),
            "The train itself. It has been expecting them, and is rather fond of them.",
            known=False,
        )
        for npc, hero, value in (
            (self.auntie, self.ox, "friendly"),
            (self.bailiff, self.saint, "hostile"),
        ):
            table.do(attitude_set, actor=table.gm, npc_id=npc.id, character_id=hero.id, value=value)

    def _make_tricks(self) -> None:
        table, gm = self.table, self.table.gm
        self.haggle = gm.campaign.saved_tests.get(name="Haggle")
        self.grapple = gm.campaign.saved_tests.get(name="Grapple")
        self.backdoor = table.do(
            saved_test_create,
            actor=gm,
            name="Back Door",
            picks={"skill": "hacking"},
            chart=Chart(
                texts={
                    "cool_success": "You are in, and it will let you in next time too.",
                    "success": "You are in.",
                    "fade": "You are in, and something has started counting.",
                    "glitch": "It is in you.",
                }
            ),
        )
        for hero, trick in ((self.juno, self.backdoor), (self.saint, self.haggle)):
            table.do(saved_test_pin, actor=table.player_of(hero), saved_test_id=trick.id)
            table.do(signature_set, actor=gm, character_id=hero.id, saved_test_id=trick.id)

    def _pack(self) -> None:
        add = self.belongings.add
        add(self.juno, name="Accordion", saved_test_id=self.backdoor.id, note="A deck is built in.")
        add(self.saint, name="Calling card", quantity=6, note="No two have the same name.")
        add(self.ox, name="Tomato plant", note="Water on Tuesdays.")
        add(self.kite, name="Canal charts", modifier=1, skill="piloting")
