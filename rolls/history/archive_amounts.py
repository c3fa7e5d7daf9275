"""The dice of a roll's amount, in a campaign's archive."""

from rest_framework.serializers import ListField

from campaigns.archive.fields import Number, TermShape
from campaigns.archive.records import Shape, require
from engine import notation
from engine.dice import FATE, numbers_on


class PooledDie(ListField):
    """Its faces, and what it shows."""

    def __init__(self) -> None:
        super().__init__(child=Number(FATE, notation.MAX_FACES), min_length=2, max_length=2)

    def to_internal_value(self, data: list[object]) -> list[int]:
        die = super().to_internal_value(data)
        require(len(die) == 2 and die[1] in numbers_on(die[0]), "No die shows this.")
        return die


class AmountThrowShape(Shape):
    side = Number(0, 1)
    terms = ListField(child=TermShape(), max_length=notation.MAX_LENGTH)
    typed = ListField(child=PooledDie())
    drawn = ListField(child=PooledDie())
