from django.urls import path

from rolls.statistics import views

urlpatterns = [
    path("c/<uuid:campaign_id>/statistics/", views.statistics, name="statistics"),
    path("c/<uuid:campaign_id>/statistics/dice/", views.fairness, name="fairness"),
    path(
        "c/<uuid:campaign_id>/statistics/characters/<uuid:character_id>/",
        views.character_statistics,
        name="character_statistics",
    ),
]
