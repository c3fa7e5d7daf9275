"""What happened, evening by evening."""

from dataclasses import replace

from campaigns.actions.notes import page_create, page_update
from rollbook.demo import fights
from rollbook.demo.drowned_bell.by_post import WalkHome
from rollbook.demo.drowned_bell.cast import Cast
from rollbook.demo.drowned_bell.drawings import DRAWINGS
from rollbook.demo.table import side
from rollbook.demo.world import World
from rolls.actions.audiences import roll_set_audience
from rolls.actions.corrections import roll_correct
from rolls.actions.overruling import roll_reroll, roll_rule, roll_void
from rolls.specs import Correction, Modifier, SideCorrection
from scenes.actions.clocks import clock_create
from scenes.actions.table_rolls import table_roll


class DrownedBell(Cast):
    name = "The Drowned Bell (demo)"
    system = "d100"
    description = (
        "Sixty years ago the sea took the abbey of Saint Orrin in a single night. This autumn "
        "its bell has begun to ring again, and each time it does, somebody in Eelmarket gets out "
        "of bed and walks into the fen."
    )

    def play(self) -> None:
        self.world = World(self.table, "rollbook.demo.drowned_bell", DRAWINGS)
        self.world.write("at_first")
        self._eelmarket()
        self._causeway()
        self._abbey()
        self._belfry()
        self.table.plan(
            "What the Reeve Buried",
            "- Open on the quay: the sleepwalkers are home, and none of them has a shadow.\n"
            "- Reeve Aldous offers 200 silver for the clapper. He will not say why.\n"
            "- If they refuse, the Pale Heron calls on Pip that night.",
            in_days=4,
        )
        self.table.poll("The Second Vote", [self.table.evening(days) for days in (11, 12, 14)])
        WalkHome(self).play()

    def _hand_out_the_rhyme(self) -> None:
        """The version with the GM's remarks stays secret after the page is published."""
        t = self.table
        rhyme = "One for the gate and two for the key,\nThree for the hands that let in the sea."
        page = t.do(
            page_create,
            actor=t.gm,
            title="The skipping rhyme",
            category="Handout",
            tags=["town"],
            for_gms=True,
            body=f"{rhyme}\n\nThe hands are those raised at the vote. Let Ysolde work it out.",
        )
        t.do(page_update, actor=t.gm, note_id=page.id, body=rhyme, for_gms=False)

    def _bell_tolls(self, label: str) -> None:
        for hero in self.table.party:
            self.table.roll(label, side(hero), saved=self.toll)

    def _eelmarket(self) -> None:
        t = self.table
        with t.session("Wet Footprints", days_ago=24) as session:
            t.scene("The Lamprey, after closing")
            t.ask("Something is wrong with the tide", "notice")
            t.challenge(
                "Who pays for the room", side(self.pip, "persuade"), side(self.wren, "notice")
            )
            t.roll("Recall the abbey’s last night", side(self.ysolde, "lore"))
            t.apply(t.free("Winnings at knucklebones", "2d6", self.pip), self.pip, "silver")
            self._bell_tolls("The first toll")
            t.scene("The rooftops of Eelmarket")
            t.ask("After the sleepwalker", "climb", ("Wet thatch", -10))
            catch = t.roll("Catch the miller’s boy", side(self.brannoch, "climb", dice=[3]))
            t.cheer(catch, self.pip, "By the nightshirt. One-handed. Over the eel vats.")
            t.roll("Wake him gently", side(self.ysolde, "heal"))
            t.roll("Watching from the chimney", side(self.heron, "sneak"), audience="gm")
            t.scene("The reeve’s parlour")
            fee = side(self.pip, "persuade", ("Saved the boy", 10))
            refusal = side(self.reeve, "persuade")
            t.roll("Double the fee", fee, refusal, saved=self.bargain, audience="outcome")
            t.ask("Is the reeve lying?", "notice", audience="blind")
            self.belongings.award(50, "Silver", "Half of the reeve’s fee", divided=True)
            theft = t.roll(
                "Pocket the iron key", side(self.pip, "sneak", dice=[22]), audience="private"
            )
            self.belongings.award(10, "Experience", "The miller’s boy woke in his own bed")
        t.recap(
            session,
            "The bell rang at midnight and the miller’s boy went out of an attic window, fast "
            "asleep. [[Brannoch Tull|Brannoch]] got there first.",
            catch,
            "Reeve Aldous hired the party to [[silence the bell]], and kept his back to the fen "
            "throughout.",
        )
        self.theft = theft
        self.world.write("hired")

    def _causeway(self) -> None:
        t = self.table
        with t.session("The Widow’s Causeway", days_ago=17) as session:
            t.scene("The smokehouses, before dawn")
            t.ask("Get the eel-wives talking", "persuade")
            self._hand_out_the_rhyme()
            self.belongings.spend(3, "silver")
            self.belongings.chip_in(self.pip, 10, "silver")
            eels = self.belongings.add(None, name="Smoked eel", quantity=6)
            t.ask("Make sense of their skipping rhyme", "lore", ("Pip knows the tune", 10))
            t.scene("Three hours of dry road")
            tide = side(self.wren, "survive", ("Home ground", 20))
            by_eye = {**tide.picks, "first": "senses", "second": "senses"}  # It becomes her habit.
            t.roll("Read the tide", replace(tide, picks=by_eye))
            t.do(table_roll, actor=t.gm, table_id=self.fog.id, audience="everyone")
            t.ask("Keep to the stones", "survive", ("Fog", -10), verdict="half")
            shot = t.roll("Shoot out the false lantern", side(self.wren, "shoot", dice=[74]))
            higher = SideCorrection(modifiers=[Modifier("On stilts", 10)])
            t.do(
                roll_correct,
                actor=t.player_of(self.wren),
                roll_id=shot.id,
                correction=Correction(sides={0: higher}),
                reason="Forgot the stilts",
            )
            t.scene("The frogs stop")
            t.ask("Ambush", "dodge")
            fights.skirmish(
                t,
                self.hound,
                "fight",
                (self.brannoch, "fight", "Meet it head on"),
                (self.wren, "shoot", "An arrow from the reeds"),
                (self.pip, "dodge", "Lead it toward the channel"),
                (self.ysolde, "lore", "Name the knot that holds it together"),
                (self.brannoch, "fight", "Heave it into the current"),
            )
            t.scene("Camp on the gibbet mound")
            dressing = t.roll("Stitch the bite", side(self.ysolde, dice=[41]), saved=self.mend)
            t.apply(dressing, self.brannoch, "health")
            self.belongings.take(self.brannoch, eels, 2)
            supper = t.roll("Cook supper", side(self.brannoch, "survive", dice=[100]))
            t.cheer(supper, self.wren, "We have agreed that it was soup.")
            self._bell_tolls("The bell, much closer")
            self.belongings.award(15, "Experience", "Unpicked the bog hound")
        t.recap(
            session,
            "[[The eel-wives]] parted with [[the skipping rhyme]]. Then out along the causeway, "
            "with the tide behind. Something made of peat and bell rope came out of the fog, and "
            "came apart in running water. The worst harm was supper.",
            supper,
        )

    def _abbey(self) -> None:
        t = self.table
        with t.session("Low Water", days_ago=10) as session:
            t.scene("The abbey rises from the mud")
            t.ask("Cross the flats", "survive", ("Wren’s markers", 10))
            t.ask("Do not wake the graveyard", "sneak")
            t.scene("The cloister, waist deep")
            t.ask("Down the weed-hung wall", "climb", ("Brannoch’s rope", 20))
            watchers = [side(f"Drowned {monk}", "", ("Notice", 40)) for monk in ("prior", "cantor")]
            t.roll("Slip past the choir", side(self.pip, "sneak"), *watchers)
            t.do(
                roll_set_audience,
                actor=t.player_of(self.pip),
                roll_id=self.theft.id,
                audience="everyone",
                reason="About that locked door…",
            )
            door = replace(side(self.brannoch), picks={"first": "might", "second": "might"})
            slip = t.roll("Shoulder the door", door)
            t.do(roll_void, actor=t.gm, roll_id=slip.id, reason="Pip had the key all along")
            t.scene("The scriptorium")
            t.ask("Search the shelves", "notice", ("One lantern", -10))
            page = t.roll("Match the missing page", side(self.ysolde, "lore", dice=[8]))
            t.cheer(page, self.ysolde, "It is a list of names. Half of Eelmarket is on it.")
            self.world.write("the_psalter")
            t.roll("One step behind them", side(self.heron, "sneak"), audience="gm")
            t.scene("The tide turns")
            t.ask("Run for the tower stair", "dodge")
            leap = t.roll("Leap the broken arch", side(self.wren, "climb"))
            t.do(roll_reroll, actor=t.gm, roll_id=leap.id, reason="She was roped to Brannoch")
            self._bell_tolls("Directly overhead")
            self.belongings.award(15, "Experience", "Found the list of names")
        t.recap(
            session,
            "The monks of [[Saint Orrin’s]] are still at their prayers. Pip turned out to own the "
            "reeve’s key. In the scriptorium [[Sister Ysolde|Ysolde]] found where her psalter’s "
            "missing page had gone:",
            page,
            "The sea came back early, and the only way left is up.",
        )

    def _belfry(self) -> None:
        t = self.table
        with t.session("For Whom It Rings", days_ago=3) as session:
            t.scene("Two hundred steps")
            t.ask("Climb ahead of the water", "climb")
            t.ask("Whose footprints are those?", "notice", audience="private")
            t.ask("Read the names cut in the stair", "lore")
            t.scene("The belfry")
            self._bell_tolls("Inside the sound")
            fights.skirmish(
                t,
                self.sexton,
                "fight",
                (self.wren, "shoot", "Pin his sleeve to the beam"),
                (self.pip, "sneak", "Cut the bell rope"),
                (self.brannoch, "fight", "Stand between him and the stair"),
                (self.pip, "dodge", "Under the swinging bell"),
            )
            axe = side(self.brannoch, "", ("For his brother", 10), dice=[27])
            blow = t.roll("Break the headstock", axe, saved=self.strike, target=self.sexton)
            fights.land(t, blow)
            plea = t.roll("“We heard you. You can stop.”", side(self.ysolde, "persuade", dice=[59]))
            t.do(
                roll_rule,
                actor=t.gm,
                roll_id=plea.id,
                outcome="strong_success",
                reason="Those were the very words he was waiting for",
            )
            t.cheer(plea, self.brannoch, "Not a dry eye, and not only because of the sea.")
            t.scene("Dawn on the tower roof")
            name = "Raise the eel boats"
            t.do(clock_create, actor=t.gm, name=name, size=20, shape="bar", tests=["skill:survive"])
            t.ask("Signal the eel boats", "survive", ("A clear dawn", 30))
            t.apply(t.free("The abbey’s alms box", "4d6kh3", self.pip), self.pip, "silver")
            t.roll("Find his brother among the sleepers", side(self.brannoch, "notice", dice=[12]))
            self.belongings.add(self.pip, name="The clapper", note="Still warm.")
            self.belongings.award(30, "Experience", "The bell is silent")
        t.recap(
            session,
            "The Sexton had been ringing the flood warning for sixty years, to a town that "
            "pretended not to hear. Axes did not stop him. **Ysolde** did.",
            plea,
            "Nineteen sleepers woke on the tower stair, Brannoch’s brother among them. Pip kept "
            "[[the clapper]], which is still warm.",
        )
        self.world.write("afterwards")
