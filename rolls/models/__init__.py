from rolls.models.amendments import Amendment
from rolls.models.audiences import Audience
from rolls.models.discord import DiscordWebhook
from rolls.models.margins import Effect, RollNote, Star
from rolls.models.requests import Request, RequestSide
from rolls.models.rolls import Roll, Side
from rolls.models.submissions import Submission

__all__ = [
    "Amendment",
    "Audience",
    "DiscordWebhook",
    "Effect",
    "Request",
    "RequestSide",
    "Roll",
    "RollNote",
    "Side",
    "Star",
    "Submission",
]
