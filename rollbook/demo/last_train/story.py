"""What happened, evening by evening."""

from datetime import timedelta

from campaigns.actions.notes import page_update
from campaigns.models import Character
from rollbook.demo import fights
from rollbook.demo.last_train.cast import Cast
from rollbook.demo.last_train.drawings import DRAWINGS
from rollbook.demo.table import side
from rollbook.demo.world import World
from rolls.actions.corrections import roll_correct
from rolls.actions.effects import attitude_apply
from rolls.actions.luck import luck_spend
from rolls.actions.prices import price_apply
from rolls.models import Roll
from rolls.specs import Correction
from scenes.actions.clocks import clock_create
from scenes.actions.threads import thread_note


class LastTrain(Cast):
    name = "Last Train to Halcyon (demo)"
    system = "2d10"
    description = (
        "In Lowtide, debts are paid in memories, and every Friday a sealed train carries the "
        "week’s takings up to Halcyon. Four people who cannot remember how they met have "
        "decided to rob it."
    )

    def play(self) -> None:
        self.world = World(self.table, "rollbook.demo.last_train", DRAWINGS)
        self.world.write("at_first")
        (self.plan,) = self.world.write("the_plan")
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
        self.table.poll("Return Fare", [self.table.evening(days) for days in (13, 14, 15, 16)])
        self._train()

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
            self.world.write("the_drawings")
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
            self.belongings.award(2, "Experience", "Got away with the drawings")
        t.recap(
            session,
            "Four strangers were each sent a quarter of one photograph, and all four are in it. "
            "Auntie Ampere sold them [[the drawings of car nine]] just as the bailiffs arrived, so "
            "[[Kite]] took a water taxi somewhere that it was not built to go.",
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
            self.belongings.award(250, "Credits", "One searchlight, sold for parts", divided=True)
            self.belongings.award(3, "Experience", "The signal is theirs")
        t.recap(
            session,
            "Up [[pylon forty]] in the rain. The signal will turn red on Friday at 23:10, because "
            "[[Juno Static|Juno]] found a back door that she seems to have left there herself.",
            hack,
            "One track warden is now in the harbour.",
        )
        self._cross_off(self.juno, "Ninety seconds of red signal")

    def _gala(self) -> None:
        t = self.table
        with t.session("The Shareholders’ Ball", days_ago=7) as session:
            t.scene("A pawnshop for memories")
            self.belongings.spend(45, "credits")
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
            self.belongings.add(None, name="First-class ticket", note="Admits four.")
            self.belongings.award(3, "Experience", "Left the ball with a ticket")
        t.recap(
            session,
            "[[The plan]] called for one ticket. [[Ox-9]] was meant to watch the door.",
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
        self.world.show("car_nine")
        t.narrate("Five cars to go, and [[the plan]] still has no way off.")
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
