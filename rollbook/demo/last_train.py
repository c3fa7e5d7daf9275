"""The 2d10 demo: a crew, a flooded city, and a theft from a moving train."""

from datetime import timedelta

from campaigns.actions.attitudes import attitude_set
from campaigns.actions.notes import page_create, page_update
from campaigns.actions.saved_tests import saved_test_create, saved_test_pin
from campaigns.actions.signatures import signature_set
from campaigns.models import Character
from campaigns.systems.sheets import SheetValues
from campaigns.systems.values import Chart
from rollbook.demo import fights
from rollbook.demo.table import Table, numbers, side
from rolls.actions.corrections import roll_correct
from rolls.actions.effects import attitude_apply
from rolls.actions.luck import luck_spend
from rolls.actions.prices import price_apply
from rolls.models import Roll
from rolls.specs import Correction
from scenes.actions.clocks import clock_create
from scenes.actions.threads import thread_note


def specialist(skill: str, extra: str, **values: int) -> SheetValues:
    return {**numbers(**values), skill: {"value": 3, extra: 1, "favored": True}}


class LastTrain:
    name = "Last Train to Halcyon (demo)"
    system = "2d10"
    description = (
        "In Lowtide, debts are paid in memories, and every Friday a sealed train carries the "
        "week’s takings up to Halcyon. Four people who cannot remember how they met have "
        "decided to rob it."
    )

    def __init__(self, table: Table) -> None:
        self.table = table
        table.count("Health", "Credits", "Heat")
        self._make_crew()
        self._make_npcs()
        self._make_tricks()

    def play(self) -> None:
        self._night_market()
        self._signal_box()
        self._gala()
        self.table.plan(
            "End of the Line",
            "- The four vials in car nine hold the same evening, from four sides.\n"
            "- The crew built the vault, and paid to forget it.\n"
            "- The Conductor will trade, but only for the memory of this job.",
            in_days=7,
        )
        self._train()

    def _make_crew(self) -> None:
        hero = self.table.hero
        self.juno = hero(
            "Juno Static",
            "Demo Moth",
            specialist("hacking", "aug", intelligence=6, awareness=4, strength=2, culture=2),
            counters={"health": 14, "credits": 120},
            gear="A deck built into an accordion, spare fuses, cold noodles",
            background="Finds her own signature in systems that she has never seen before.",
            luck=2,
        )
        self.saint = hero(
            "Saint Velvet",
            "Demo Magpie",
            specialist("persuade", "gear", presence=6, awareness=4, deception=3, insight=2),
            counters={"health": 15, "credits": 340},
            gear="One perfect coat, six calling cards, a pistol that is a lighter",
            background="Pawned a whole childhood, and has been making up better ones since.",
            luck=3,
        )
        self.ox = hero(
            "Ox-9",
            "Demo Badger",
            specialist("brawl", "aug", strength=7, resilience=6, agility=2, athletics=2, melee=2),
            counters={"health": 24, "credits": 15},
            gear="Dockyard arms, a cutting torch, a tomato plant",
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
        self.plan = table.do(
            page_create,
            actor=table.player_of(self.juno),
            title="The plan",
            body="## What we need\n\n- Drawings of the train\n- Ninety seconds of red "
            "signal\n- A first-class ticket\n- A way off\n\n## The train\n\n"
            "| Cars | Carry |\n| --- | --- |\n| 1 to 3 | Shareholders |\n| 4 to 8 | Bailiffs |\n"
            "| 9 | Everything that Lowtide forgot this week |",
        )

    def _cross_off(self, hero: Character, need: str) -> None:
        player, body = self.table.player_of(hero), self.plan.body.replace(need, f"~~{need}~~")
        self.plan = self.table.do(page_update, actor=player, note_id=self.plan.id, body=body)

    def _luck(self, hero: Character, roll: Roll, use: str) -> None:
        player = self.table.player_of(hero)
        self.table.do(luck_spend, actor=player, roll_id=roll.id, position=0, use=use)

    def _night_market(self) -> None:
        t = self.table
        with t.session("Four Strangers, One Photograph", days_ago=21) as session:
            t.scene("The floating night market")
            t.ask("Find the others in the crowd", "perception", difficulty="easy")
            t.ask("Have we met?", "insight", audience="private", difficulty="moderate")
            t.challenge(
                "Who keeps the photograph", side(self.kite, "stealth"), side(self.saint, "insight")
            )
            t.scene("Auntie Ampere’s noodle barge")
            deal = t.roll(
                "The price of the drawings",
                side(self.saint, dice=[1, 2]),
                saved=self.haggle,
                against=self.auntie,
                trait="wits",
                price=60,
            )
            t.do(attitude_apply, actor=t.gm, roll_id=deal.id)
            t.do(price_apply, actor=t.gm, roll_id=deal.id, counter="credits")
            t.roll(
                "Are the drawings real?",
                side(self.juno, "culture"),
                audience="blind",
                difficulty="moderate",
            )
            t.ask("Read the drawings", "culture", difficulty="hard")
            t.ask("Why has the market gone quiet?", "perception", difficulty="moderate")
            t.scene("Collection day")
            t.ask("Scatter", "athletics", difficulty="hard")
            t.roll("Hold the gangway", side(self.ox), side(self.bailiff), saved=self.grapple)
            jump = t.roll(
                "Jump the lock gates", side(self.kite, "drive", dice=[10, 10]), difficulty="severe"
            )
            t.cheer(jump, self.ox, "The tomato plant is fine.")
            t.ask("Lie low", "stealth", difficulty="easy")
            t.roll("Reading their fares", side(self.conductor), audience="gm", difficulty="hard")
        t.recap(
            session,
            "Four strangers were each sent a quarter of one photograph, and all four are in it. "
            "Auntie Ampere sold them the train’s drawings just as the bailiffs arrived, so "
            "**Kite** took a water taxi somewhere that it was not built to go.",
            jump,
        )
        self._cross_off(self.kite, "Drawings of the train")

    def _signal_box(self) -> None:
        t = self.table
        with t.session("Ninety Seconds of Red", days_ago=14) as session:
            t.scene("The drowned quarter, by water taxi")
            t.ask("Pass for night fishers", "deception", difficulty="easy")
            t.ask("Time the patrols", "perception", ("Rain", -1), difficulty="hard")
            t.scene("Under the viaduct")
            t.ask("Climb pylon forty", "athletics", ("Kite’s line", 2), difficulty="hard")
            cameras = [side(f"{end} camera", "", ("Optics", 5)) for end in ("North", "South")]
            t.roll("Cross the catwalk", side(self.kite, "stealth"), side(self.warden), *cameras)
            t.scene("The signal box")
            hack = t.roll(
                "Own the signal",
                side(self.juno, dice=[3, 5]),
                saved=self.backdoor,
                difficulty="hard",
            )
            self._luck(self.juno, hack, "bonus")
            t.cheer(hack, self.juno, "The password was my birthday. I did not know my birthday.")
            t.roll(
                "Wipe the log",
                side(self.juno),
                saved=self.backdoor,
                against=self.warden,
                trait="security",
            )
            t.ask("The searchlight swings round", "stealth", difficulty="severe")
            fights.skirmish(
                t,
                self.warden,
                "",
                (self.ox, "brawl", "Take it by the legs"),
                (self.kite, "firearms", "Shoot out the light"),
                (self.juno, "hacking", "Tell it that it is Sunday"),
                (self.saint, "deception", "Show it a ticket"),
                (self.ox, "melee", "The signal lever, as a club"),
            )
            t.scene("The long way down")
            t.ask("Dive", "athletics", difficulty="easy")
            t.roll("Patch everyone up", side(self.juno, "medicine"), difficulty="moderate")
            t.apply(t.free("Heat", "1d4"), self.juno, "heat")
        t.recap(
            session,
            "Up pylon forty in the rain. The signal will turn red on Friday at 23:10, because "
            "**Juno** found a back door that she seems to have left there herself.",
            hack,
            "One track warden is now in the harbour.",
        )
        self._cross_off(self.juno, "Ninety seconds of red signal")

    def _gala(self) -> None:
        t = self.table
        with t.session("The Shareholders’ Ball", days_ago=7) as session:
            t.scene("A pawnshop for memories")
            t.ask("Try on a rich stranger’s manners", "culture", difficulty="hard")
            t.ask("Know which thoughts are your own", "insight", difficulty="easy")
            t.scene("The door of the Glass Pavilion")
            t.ask(
                "Look as though you belong",
                "deception",
                ("Borrowed finery", 2),
                difficulty="moderate",
            )
            name = t.roll(
                "Remember the right name",
                side(self.saint, "culture", dice=[1, 2]),
                difficulty="moderate",
            )
            self._luck(self.saint, name, "save")
            t.scene("The ballroom")
            t.ask("Who has a ticket?", "perception", audience="blind", difficulty="moderate")
            waltz = t.roll(
                "Waltz with the chairwoman",
                side(self.ox, "athletics", dice=[9, 8]),
                difficulty="severe",
                trick="Waltz",
            )
            t.do(
                roll_correct,
                actor=t.gm,
                roll_id=waltz.id,
                correction=Correction(options={"difficulty": "moderate"}),
                reason="She is the one who taught him",
            )
            t.cheer(waltz, self.saint, "She called him by a name, and he answered to it.")
            t.spoil(waltz, self.ox, "I saw the GM’s notes: the vault already knows us.")
            t.roll(
                "Lift the ticket",
                side(self.kite, "stealth"),
                side(self.bailiff),
                audience="outcome",
            )
            t.roll(
                "Buy the cloakroom’s silence",
                side(self.saint),
                saved=self.haggle,
                difficulty="easy",
            )
            t.roll(
                "Copy the guest list", side(self.juno), saved=self.backdoor, difficulty="moderate"
            )
            t.ask("Small talk, while the alarm spreads", "persuade", difficulty="severe")
            t.scene("The kitchens, at speed")
            fights.skirmish(
                t,
                self.bailiff,
                "",
                (self.saint, "intimidate", "Threaten him with the soufflé"),
                (self.ox, "brawl", "Through the dessert trolley"),
                (self.kite, "firearms", "Drop the chandelier"),
                (self.ox, "brawl", "Into the cold store"),
            )
            t.ask("Leave by the laundry chute", "athletics", difficulty="easy")
            t.ask("Lose the launches in the canals", "piloting", difficulty="hard")
        t.recap(
            session,
            "The crew went to the ball to steal one ticket. **Ox-9** was meant to watch the door.",
            waltz,
            "Bailiff Crane spent the night in the cold store. The ticket is made out to all four "
            "of them, and is dated three years ago.",
        )
        self._cross_off(self.ox, "A first-class ticket")

    def _train(self) -> None:
        """This one is still being played, so that the table has something on it."""
        t = self.table
        t.start("The 23:10", t.today - timedelta(hours=2))
        t.scene("A red signal on the viaduct")
        t.ask("Board in ninety seconds", "athletics", ("Mag-boots", 1), difficulty="hard")
        t.roll(
            "Present the ticket",
            side(self.saint, "persuade"),
            against=self.bailiff,
            trait="wits",
            social="yes",
        )
        t.scene("Cars four to eight")
        t.ask("Past the sleeping bailiffs", "stealth", difficulty="moderate")
        t.roll(
            "Quietly, Ox",
            side(self.ox),
            side("Night porter", "", ("Threat", 4)),
            saved=self.grapple,
        )
        t.roll(
            "Unlocking the doors ahead of them",
            side(self.conductor),
            audience="gm",
            difficulty="easy",
        )
        t.scene("The door of car nine")
        t.free("Minutes to Halcyon", "2d6+3")
        name = "The bailiffs wake"
        t.do(clock_create, actor=t.gm, name=name, size=12, fills_with="trouble", tests=["any"])
        # With the vault, these put each of the four outcomes near the top of the log.
        for label, who, difficulty in (
            ("Along the roof, in the tunnel", side(self.kite, "stealth", dice=[6, 5]), "moderate"),
            ("Stall the ticket inspector", side(self.saint, "deception", dice=[1, 3]), "hard"),
            ("Hold the coupling", side(self.ox, "athletics", dice=[4, 5]), "hard"),
        ):
            last = t.roll(label, who, difficulty=difficulty)
        t.do(thread_note, actor=t.gm, roll_id=last.id, text="The coupling holds by one bolt")
        vault = t.roll(
            "Open the vault", side(self.juno, dice=[7, 6]), saved=self.backdoor, difficulty="hard"
        )
        t.cheer(vault, self.kite, "It said “welcome back”.")
        t.ask("Four vials have your names on them", "insight", answers=2, difficulty="moderate")
