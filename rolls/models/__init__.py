from rolls.models.amendments import Amendment
from rolls.models.audiences import Audience
from rolls.models.effects import Effect
from rolls.models.formulas import Formula
from rolls.models.notes_and_stars import RollNote, Star
from rolls.models.read_marks import ReadMark
from rolls.models.requests import Request, RequestSide
from rolls.models.rolls import Roll, Side
from rolls.models.submissions import Submission

__all__ = [
    "Amendment",
    "Audience",
    "Effect",
    "Formula",
    "ReadMark",
    "Request",
    "RequestSide",
    "Roll",
    "RollNote",
    "Side",
    "Star",
    "Submission",
]
