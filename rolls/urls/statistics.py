from django.urls import path

from rolls.views import statistics

urlpatterns = [
    path("c/<uuid:campaign_id>/statistics/", statistics.statistics, name="statistics"),
    path("c/<uuid:campaign_id>/statistics/dice/", statistics.fairness, name="fairness"),
    path(
        "c/<uuid:campaign_id>/statistics/characters/<uuid:character_id>/",
        statistics.character_statistics,
        name="character_statistics",
    ),
]
