from django.db import models

from campaigns.models import Character, GameSession, Note
from wiki.models.references import Reference


class Link(Reference):
    """What a `[[name]]` in one text leads to. It outlasts the name."""

    name = models.TextField()  # Folded.
    page = models.ForeignKey(Note, models.SET_NULL, null=True, related_name="+")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    session = models.ForeignKey(GameSession, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return self.name
