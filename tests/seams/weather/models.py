from django.db import models

from campaigns.models import Campaign, GameSession
from campaigns.models.base import PublicModel


class Forecast(PublicModel):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    session = models.ForeignKey(GameSession, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField()
    text = models.TextField()
    for_gms = models.BooleanField()

    def __str__(self):
        return self.text
