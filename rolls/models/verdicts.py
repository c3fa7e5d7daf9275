from django.db import models

VERDICTS_TOOL = "verdicts"


class VerdictRule(models.TextChoices):
    """How the rolls of a group test come to one result."""

    HALF = "half", "Half must succeed"
    BEST = "best", "The best counts"
    WORST = "worst", "The worst counts"
    HITS = "hits", "Hits add up"
