from django.urls import path

from scenes.conditions import views

urlpatterns = [
    path("conditions/", views.give, name="conditions"),
    path("conditions/scene/", views.scene_modifiers, name="scene_modifiers"),
    path("conditions/last-scene/", views.last_scene, name="last_scene"),
    path("conditions/help/", views.help_someone, name="help"),
    path("conditions/<uuid:condition_id>/end/", views.end, name="condition_end"),
    path("conditions/<uuid:condition_id>/restore/", views.restore, name="condition_restore"),
    path("rolls/<uuid:roll_id>/condition/", views.apply, name="roll_condition"),
]
