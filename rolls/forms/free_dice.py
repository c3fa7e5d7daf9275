from django import forms
from django.core.exceptions import ValidationError

from campaigns.forms.widgets import QuickTextInput
from engine import notation
from engine.dice import FATE
from engine.language import tree, walk

SHOWN_AS_ZERO = (10, 100)


class PhysicalFreeDiceField(forms.CharField):
    """Cleans to the dice that were thrown for a text, or to None when the server is to draw."""

    def __init__(self, text: str) -> None:
        self.text = text
        attrs = {"placeholder": "6 3 4", "autocomplete": "off", "data-dice": True}
        super().__init__(
            label="Physical dice",
            help_text="What each die shows, from left to right. Fate dice are +, − and 0.",
            required=False,
            widget=QuickTextInput(attrs),
        )

    def clean(self, value: object) -> list[int] | None:
        if not (typed := super().clean(value)):
            return None
        try:
            dice = notation.read_dice(typed)
        except notation.DiceError as error:
            raise ValidationError(str(error)) from None
        return [die or self._zero(place) for place, die in enumerate(dice)]

    def _zero(self, place: int) -> int:
        """A d10 and a d100 show their highest number as 0, where it is clear which die it is."""
        try:
            expression = notation.parse(self.text)
        except notation.NotationError:
            return 0
        if expression.is_fixed:
            kinds = set(expression.faces[place : place + 1])
        else:
            runs = (node.faces for node in walk(expression.tree) if isinstance(node, tree.Dice))
            kinds = {faces.value if isinstance(faces, tree.Number) else FATE for faces in runs}
        tops = kinds.intersection(SHOWN_AS_ZERO)
        return tops.pop() if len(tops) == 1 and FATE not in kinds else 0
