"""Between two evenings, the d100 demo's party walks home by post."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING

from campaigns.models import Character, Member
from rollbook.demo.table import side
from scenes.actions.clocks import clock_put_away
from scenes.actions.posts import post_edit, post_write
from scenes.models import Post

if TYPE_CHECKING:
    from rollbook.demo.drowned_bell.story import DrownedBell

BETWEEN_POSTS = timedelta(minutes=50)


class WalkHome:
    def __init__(self, story: "DrownedBell") -> None:
        self.story, self.table = story, story.table

    def play(self) -> None:
        """It is still going on, so that the table has a story."""
        self.table.start("The Walk Home (by post)", self.table.evening(-2).replace(hour=9))
        self._eel_boats()
        self._camp()

    def _eel_boats(self) -> None:
        t, s = self.table, self.story
        t.scene("In the eel boats")
        for clock in t.gm.campaign.clocks.filter(put_away=False):
            t.do(clock_put_away, actor=t.gm, clock_id=clock.id)
        self._write(t.gm, "We play this one by post. Write when you can, and roll as you go.")
        self._narrate(
            "[[The eel-wives]] take you off the tower at slack water, and ask no questions. "
            "Nineteen sleepers sit in the bottom of the boats, wrapped in sacking.\n\n"
            "Nobody has said a word since the bell fell. The sun is well up before you notice "
            "that **none of them is shivering**."
        )
        self._say(s.brannoch, "/me puts the oilskin round his brother, and takes an oar.")
        self._say(
            s.ysolde,
            "I go from boat to boat with the list from the psalter, and read each name aloud. "
            "“Answer if you are here,” I tell them, as if it were a school.",
        )
        t.roll("Is anyone left over?", side(s.ysolde, "lore", dice=[14]))
        self._narrate("Nineteen names, and twenty answers.")
        self._say(s.wren, "“Count again on dry land.” I know a way, and it saves [[1d4+1]] hours.")
        s.world.show("fen")

    def _camp(self) -> None:
        t, s = self.table, self.story
        t.scene("Camp on Heron’s Holm")
        self._narrate(
            "The holm is forty paces of turf and one dead willow. There is driftwood enough for "
            "[[2d4]] hours of fire, and the night is longer than that."
        )
        watch = self._say(s.pip, "“I’ll take first watch,” says Pip, who never has.")
        t.do(
            post_edit,
            actor=t.player_of(s.pip),
            post_id=watch.id,
            text="“I’ll take first watch,” says Pip, who has never offered before.",
        )
        self._say(s.pip, "/w gm Once they are asleep, I bury [[the clapper]] under the willow.")
        t.roll("Dig quietly", side(s.pip, "sneak"), audience="private")
        self._write(
            t.gm,
            "“That is not yours to bury, little thief. Nor is it mine. *Yet.*”",
            speaker=s.heron,
            to=[t.player_of(s.pip)],
        )
        self._write(t.player_of(s.wren), "Away until tomorrow. Wren sleeps with one eye open.")
        self._narrate(
            "Toward dawn, somebody is standing at the water’s edge with his back to the fire. He "
            "is wearing an oilskin.\n\n@Brannoch, what do you do?"
        )

    def _say(self, hero: Character, text: str) -> Post:
        return self._write(self.table.player_of(hero), text, speaker=hero)

    def _narrate(self, text: str) -> Post:
        return self._write(self.table.gm, text, narrator=True)

    def _write(
        self,
        author: Member,
        text: str,
        *,
        speaker: Character | None = None,
        narrator: bool = False,
        to: Sequence[Member] = (),
    ) -> Post:
        self.table.now += BETWEEN_POSTS
        return self.table.do(
            post_write,
            actor=author,
            text=text,
            character_id=speaker.id if speaker else None,
            narrator=narrator,
            to=[each.id for each in to] or None,
        )
