"""What happened, evening by evening."""

from datetime import timedelta

from campaigns.actions.rulebooks import rulebook_save
from campaigns.models import Character
from rollbook.demo import fights
from rollbook.demo.table import side
from rollbook.demo.winter_post.cast import Cast
from rollbook.demo.winter_post.drawings import DRAWINGS
from rollbook.demo.winter_post.moving_in import move_in
from rollbook.demo.world import World
from rolls.actions.luck import luck_spend
from scenes.actions.clocks import clock_create
from scenes.actions.conditions import condition_give, scene_modifier_add
from scenes.fights.joining import Newcomer


class WinterPost(Cast):
    name = "The Winter Post (demo)"
    system = "d20"
    description = (
        "Nothing has crossed Harrow Pass since the first snow, and the town beyond it has stopped "
        "lighting its beacon. Three carriers are paid by the letter to find out why.\n\n"
        "This game is a rulebook, which its GM has edited once. Try changing it again."
    )

    def play(self) -> None:
        self.world = World(self.table, "rollbook.demo.winter_post", DRAWINGS)
        self.world.write("at_first")
        move_in(self.table)
        self._foothills()
        self._widen_criticals()
        self._hospice()
        self.table.plan(
            "Return to Sender",
            "- Every letter in the sack is in the same hand.\n"
            "- The town is well, and has been told that the valley is dead.",
            in_days=5,
        )
        whole_days = [self.table.evening(days).date() for days in (12, 13, 19)]
        self.table.poll("The Thaw", whole_days)
        self._summit()

    def _widen_criticals(self) -> None:
        gm = self.table.gm
        assert gm.campaign.rulebook
        text = gm.campaign.rulebook.text.replace('"die >= 20"', '"die >= 19"')
        text = text.replace("A natural 20 hits", "A natural 19 or 20 hits")
        self.table.do(rulebook_save, actor=gm, text=text)

    def _strike(self, hero: Character, label: str, skill: str, ability: str, damage: str) -> None:
        t = self.table
        if t.roll(label, side(hero, skill, ability=ability), test="attack").success:
            t.apply(t.free("Damage", damage, hero), self.wolf, "health", subtract=True)

    def _foothills(self) -> None:
        t = self.table
        with t.session("Postage Due", days_ago=16) as session:
            t.scene("The sorting office")
            t.free("A spare carrier, just in case", "6x 4d6kh3", self.tolliver)
            t.ask("What is odd about this sack?", "notice", difficulty="12")
            t.roll("Ask for danger money", side(self.tolliver, "persuasion", ability="presence"))
            t.scene("The switchbacks")
            t.free("Weather", "d66")
            t.ask("Keep the pace", "athletics", ("Deep snow", -2), difficulty="10")
            t.ask("Tracks beside the road", "notice", audience="private", difficulty="14")
            t.roll("Shadow them", side(self.wolf, "stealth"), audience="gm", difficulty="13")
            t.scene("The broken bridge")
            t.ask("Cross on the rope", "athletics", difficulty="12")
            catch = side(
                self.marit, "athletics", ability="strength", edge="Advantage", dice=[3, 18]
            )
            caught = t.roll("Catch the sack", catch, difficulty="20")
            t.cheer(caught, self.tolliver, "I was also falling.")
            t.apply(
                t.free("The river", "2d6[cold] + 1d4[rocks]"),
                self.tolliver,
                "health",
                subtract=True,
            )
            warmed = t.roll("Thaw Tolliver", side(self.ede, dice=[11]), saved=self.first_aid)
            t.apply(warmed, self.tolliver, "health")
            self.belongings.spend(3, "rations")
            self.belongings.award(100, "Experience", "Not one letter got wet")
        t.recap(
            session,
            "The bridge gave way under [[Tolliver Finch|Tolliver]] and [[the sack]] at once, and "
            "[[Marit Longstride|Marit]] had one hand free.",
            caught,
        )

    def _hospice(self) -> None:
        t = self.table
        with t.session("Not Known at This Address", days_ago=9) as session:
            t.scene("Above the trees")
            t.ask("Find the road again", "notice", ("Whiteout", -2), difficulty="12")
            t.roll(
                "It comes out of the snow", side(self.marit, "notice"), side(self.wolf, "stealth")
            )
            for _ in range(2):
                self._strike(self.marit, "Ice axe", "fighting", "strength", "1d8 + @Strength")
                self._strike(self.tolliver, "Short bow", "shooting", "agility", "1d6! + @Agility")
                self._strike(self.ede, "Blue fire", "lore", "reason", "3d4ro1[fire]")
            shot = side(self.tolliver, "shooting", ability="agility", dice=[19])
            parting = t.roll("A parting shot", shot, test="attack", difficulty="16")
            t.cheer(parting, self.ede, "Last week that would only have been a hit.")
            self.belongings.spend(3, "rations")
            t.scene("The hospice")
            t.ask("Be good guests", "persuasion", difficulty="8")
            self.belongings.award(4, "Rations", "The keeper insists")
            oil = self.belongings.add(None, name="Flask of beacon oil", quantity=2)
            sneaking = side(self.tolliver, "stealth", ability="agility")
            t.roll("Into the study", sneaking, side(self.keeper, "notice"), audience="outcome")
            poor = t.roll("Whose hand is this?", side(self.ede, "lore", dice=[2]), difficulty="15")
            t.do(luck_spend, actor=t.player_of(self.ede), roll_id=poor.id, position=0, use="reroll")
            self.belongings.take(self.ede, oil, 2)
            self.belongings.award(150, "Experience", "Saw off the wolf")
        t.recap(
            session,
            "A wolf made of frost wanted the post. At [[the hospice]], the keeper has a lot of "
            "ink for one man.",
            parting,
        )
        self.world.write("the_study")

    def _summit(self) -> None:
        t = self.table
        # Before the 2d10 story's evening, whose rolls count toward the same GM's limit.
        t.start("Harrow Pass", t.today - timedelta(hours=4))
        t.scene("The dark beacon")
        self.world.show("harrow_pass")
        t.narrate("[[The beacon]] is stacked and dry. Somebody has chosen not to light it.")
        t.ask("The last hundred steps", "athletics", difficulty="14")
        t.free("Stay awake", "1d20 + @Endurance adv vs 13", self.marit)
        t.free("How long will the oil last?", "4d6kh3", self.ede)
        t.roll("Light it", side(self.ede, "lore", ability="reason"), difficulty="12")
        t.do(clock_create, actor=t.gm, name="Signal the town", size=6, filled=2)
        t.do(clock_create, actor=t.gm, name="Avalanche", size=4, fills_with="trouble", secret=True)
        self._pack()

    def _pack(self) -> None:
        """This fight is still going on, so that the table has one."""
        t, gm = self.table, self.table.gm
        t.scene("Wolves on the summit")
        t.do(scene_modifier_add, actor=gm, name="Blizzard", modifier=-2, skills=["shooting"])
        pack = Newcomer(self.wolf.id, count=3, health=12)
        first, second, *_ = fights.start(t, pack, Newcomer(self.keeper.id, hidden=True))
        for hero, weapon, wolf in (self.marit, self.axe, first), (self.tolliver, self.bow, second):
            fights.pass_turn_to(t, hero)
            fights.land(t, t.roll("", side(hero, dice=[16]), saved=weapon, target=wolf))
        t.do(condition_give, actor=gm, character_id=second.id, name="Lamed", modifier=-2, rounds=2)
        fights.pass_turn_to(t, self.ede)
