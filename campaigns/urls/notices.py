from django.urls import path

from campaigns.views import notices

urlpatterns = [
    path("notices/", notices.inbox, name="notices"),
]
