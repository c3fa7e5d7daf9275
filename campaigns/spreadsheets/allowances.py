"""How much reading one file may ask for. Its size says little, as blanks and repeats pack well."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError

MOST_BLANK_ROWS = 100_000
MOST_CELLS = 2_500_000
MOST_CHARACTERS = 20_000_000


@dataclass
class Allowance:
    most: int
    refusal: str  # With a place for `most`.
    spent: int = 0

    def spend(self, amount: int = 1) -> None:
        self.foresee(amount)
        self.spent += amount

    def foresee(self, amount: int) -> None:
        """Refuse now, if that much is still to come."""
        if self.spent + amount > self.most:
            raise ValidationError(self.refusal.format(f"{self.most:,}"))


class Allowances:
    """Those of either kind of file. What is blank after the last value is never read."""

    def __init__(self) -> None:
        self.blank_rows = Allowance(
            MOST_BLANK_ROWS, "A spreadsheet has at most {} blank rows above its last value."
        )
        self.cells = Allowance(MOST_CELLS, "A spreadsheet has at most {} cells, blank ones too.")
        self.characters = Allowance(MOST_CHARACTERS, "A spreadsheet has at most {} characters.")
