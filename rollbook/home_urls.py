from django.urls import path

from rollbook.views.home import campaign_home, home

urlpatterns = [
    path("", home, name="home"),
    path("c/<uuid:campaign_id>/", campaign_home, name="campaign_home"),
]
