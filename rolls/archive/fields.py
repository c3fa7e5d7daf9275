"""What the records of a roll and of its amendments both hold."""

from campaigns import limits
from campaigns.archive.chart_shapes import TermShape
from campaigns.archive.fields import ListField, Number
from campaigns.archive.ids import NewIds
from campaigns.archive.records import Shape, require
from campaigns.sheets.counters import COUNTER_SIZE
from engine import notation
from engine.dice import FATE, numbers_on
from engine.language.limits import MAX_TOTAL

# Free dice can name the most, at three characters each: `@a+`. A test has its conditions too.
MOST_TERMS = notation.MAX_LENGTH // 3 + 1 + limits.STANDING_TERMS
# Text that is put together from a few names, or free dice spelt out: `d%+` becomes `1d100 + `.
PHRASE_LENGTH = max(5 * limits.NAME_LENGTH, 5 * notation.MAX_LENGTH)
WIDEST_MARGIN = 2 * MAX_TOTAL  # Between a total of free dice and their target.


class PooledDie(ListField):
    """Its faces, and what it shows."""

    def __init__(self) -> None:
        super().__init__(child=Number(FATE, notation.MAX_FACES), min_length=2, max_length=2)

    def clean(self, die: list[int], ids: NewIds) -> list[int]:
        require(die[1] in numbers_on(die[0]), "No die shows this.")
        return die


class AmountTermShape(TermShape):
    """Free dice refuse a larger number from a sheet. An amount takes whatever a counter holds."""

    value = Number(-COUNTER_SIZE, COUNTER_SIZE)


class AmountThrowShape(Shape):
    side = Number(0, 1)
    terms = ListField(child=AmountTermShape(), max_length=notation.MAX_LENGTH)
    typed = ListField(child=PooledDie())
    drawn = ListField(child=PooledDie())
