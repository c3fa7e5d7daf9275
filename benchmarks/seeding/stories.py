"""A game that is played by post, through the real actions."""

from collections.abc import Iterator
from itertools import accumulate, product

from benchmarks.seeding.evenings import DEEDS, THINGS, Group
from scenes.actions.posts import post_withdraw, post_write

COMMON = "the and of to a in she he they with it at door dark looks says slowly".split()  # noqa: SIM905
SYLLABLES = "ba ren dol mi tar so vek lun ash ori pel gu nim cas tro wen hal fy".split()  # noqa: SIM905
# As in any language, a few words make most of the text and most words are rare.
WORDS = [*COMMON, *THINGS, *map("".join, product(SYLLABLES, repeat=3))]
WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
LENGTHS = {8: 55, 40: 35, 150: 9, 600: 1}  # In words, and how many posts in a hundred.
RARE_WORD = "quicksilver"  # In one post of those that are played.


class Storytellers(Group):
    has_said_the_rare_word = False

    def _turn(self, most: int) -> list[object]:
        hero = self.random.choice(self.party)
        assert hero.player
        text = " ".join(self._words())
        voice = self.random.choices(["hero", "narrator", "self", "whisper"], [60, 25, 10, 5])[0]
        if voice == "narrator":
            post = post_write(actor=self.gm, text=text, narrator=True)
        else:
            post = post_write(
                actor=hero.player,
                text=text,
                character_id=None if voice == "self" else hero.id,
                to=[] if voice == "whisper" else None,
            )
        if self._sometimes(0.01):
            post_withdraw(actor=self.gm if voice == "narrator" else hero.player, post_id=post.id)
        return [post]

    def _words(self) -> Iterator[str]:
        (length,) = self.random.choices(list(LENGTHS), list(LENGTHS.values()))
        yield self.random.choice(DEEDS)
        yield from self.random.choices(WORDS, cum_weights=WEIGHTS, k=length)
        if self._sometimes(0.05):
            yield "[[1d20+3]]"
        if not self.has_said_the_rare_word:
            self.has_said_the_rare_word = True
            yield RARE_WORD
