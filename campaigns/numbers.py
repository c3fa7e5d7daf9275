"""The one reader of whole numbers that people type, and the one writer of chances."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from django.core.exceptions import ValidationError

PLAIN = re.compile("-?[0-9]{1,12}")  # Nearly all of a spreadsheet's million cells.
MINUS = re.compile("[−‐‑‒–—]")
# A space after the sign or before a percent sign, and a space or an apostrophe between thousands.
FILLER = re.compile(r"(?<=^[-+]) +| +(?=%$)|(?<=\d)[ '’](?=\d{3}(?!\d))")
# One group of three is thousands in some countries and a fraction in others. More are thousands.
ONE_GROUP = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
GROUPS = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3}){1,3}")
NUMBER = re.compile(r"[-+]?\d{1,12}([.,]\d{0,15})?(e[-+]?\d{1,2})?", re.IGNORECASE)


def read_whole_number(text: str) -> int:
    """Read `+5`, `−3`, `45%`, `3.0` or `1 200` as it is meant, or say why that cannot be done."""
    if PLAIN.fullmatch(text):
        return int(text)
    typed = text.strip()[:40]
    plain = MINUS.sub("-", unicodedata.normalize("NFKC", text.strip()))
    plain = FILLER.sub("", plain).removesuffix("%")
    digits = re.sub("[.,]", "", plain)
    if GROUPS.fullmatch(plain):
        return int(digits)
    if ONE_GROUP.fullmatch(plain):
        fraction = Decimal(plain.replace(",", ".")).normalize()
        raise ValidationError(
            f"“{typed}” could mean {int(digits)} or {fraction:f}. "
            "Write a whole number without a point or a comma.",
            code="ambiguous",
        )
    if NUMBER.fullmatch(plain) and (number := Decimal(plain.replace(",", "."))) == int(number):
        return int(number)
    raise ValidationError(f"“{typed}” is not a whole number, such as 3 or 1200.", code="invalid")


def written_percent(chance: Fraction | float, decimals: int = 0) -> str:
    """Rounded, but never to 0% or 100% unless it is exactly that."""
    rounded, step = round(float(chance) * 100, decimals), 10**-decimals
    if rounded in (0, 100) and 0 < chance < 1:
        return f">{100 - step:g}%" if rounded else f"<{step:g}%"
    return f"{rounded:g}%"
