from django.urls import path

from scenes.screen import views

urlpatterns = [
    path("screen/", views.screen, name="screen"),
    path("screen/npcs/<uuid:character_id>/", views.screen_npc, name="screen_npc"),
    path("screen/pages/<uuid:note_id>/", views.screen_page, name="screen_page"),
]
