from django.urls import path

from campaigns.views import notice_choices

urlpatterns = [
    path("notices/choices/", notice_choices.overview, name="notice_choices"),
    path("c/<uuid:campaign_id>/notice-choices/", notice_choices.choose, name="notice_choice"),
    path("unsubscribe/<str:signed>/", notice_choices.unsubscribe, name="notices_unsubscribe"),
]
