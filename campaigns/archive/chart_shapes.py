"""The terms and charts that saved tests, requests and rolls hold."""

from campaigns import limits
from campaigns.archive.fields import BooleanField, ChoiceField, DictField, Key, Name, Number, Text
from campaigns.archive.shapes import Shape
from campaigns.sheets.charted_conditions import LASTS, ON, TO
from campaigns.systems.prices import MOST_PER_CENT
from engine.notation import MAX_LENGTH, MAX_NUMBER


class ModifierShape(Shape):
    """A term that someone typed."""

    label = Text(limits.NAME_LENGTH)
    value = Number(-limits.MODIFIER_SIZE, limits.MODIFIER_SIZE)
    kind = Key()
    by_gm = BooleanField(required=False)


class TermShape(ModifierShape):
    """Or one from a rulebook's choice, or a counter that free dice named."""

    label = Text(2 * limits.NAME_LENGTH)
    value = Number(-MAX_NUMBER, MAX_NUMBER)


class AmountShape(Shape):
    label = Name()
    base = Number()
    per_hit = Number()
    formula = Text(MAX_LENGTH, blank=False, required=False)
    best = Text(MAX_LENGTH, blank=False, required=False)
    counter = Text(limits.NAME_LENGTH, blank=False, required=False)
    heals = BooleanField(required=False)
    armour = Text(limits.NAME_LENGTH, blank=False, required=False)


class PriceShape(Shape):
    label = Name()
    better = DictField(child=Number(-MOST_PER_CENT, MOST_PER_CENT))
    gift = Text(32, blank=False, required=False)


class ChartedConditionShape(Shape):
    name = Name()
    modifier = Number(-limits.MODIFIER_SIZE, limits.MODIFIER_SIZE)
    on = ChoiceField(list(ON))
    to = ChoiceField(list(TO))
    lasts = ChoiceField(list(LASTS))
    rounds = Number(1, limits.CONDITION_ROUNDS, required=False)


class ChartShape(Shape):
    texts = DictField(child=Text(limits.NOTE_LENGTH), required=False)
    attitude = DictField(child=Number(-1, 1), required=False)
    amount = AmountShape(required=False)
    price = PriceShape(required=False)
    condition = ChartedConditionShape(required=False)
