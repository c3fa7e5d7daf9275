from django.urls import path

from wiki.links import views

urlpatterns = [path("links/suggestions/", views.link_suggestions, name="link_suggestions")]
