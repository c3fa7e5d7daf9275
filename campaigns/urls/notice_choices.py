from django.urls import path

from campaigns.views import notice_choices

urlpatterns = [
    path("notices/choices/", notice_choices.overview, name="notice_choices"),
]
