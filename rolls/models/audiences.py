from django.db import models


class Audience(models.TextChoices):
    EVERYONE = "everyone", "Everyone"
    OUTCOME = "outcome", "Everyone, GM’s numbers hidden"
    PRIVATE = "private", "Me and the GM"
    BLIND = "blind", "Only the GM sees the result"
    GM = "gm", "GM only"


# Every member knows that such a roll was made.
OPEN = (Audience.EVERYONE, Audience.OUTCOME)
# Besides the GMs, only the sides' players know, or a whispered roll's listeners.
PERSONAL = (Audience.PRIVATE, Audience.BLIND)
# Whoever knows of such a roll sees all of it.
UNVEILED = (Audience.EVERYONE, Audience.PRIVATE)
