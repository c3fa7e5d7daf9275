from django.urls import include, path

from scenes.conditions import views

of_a_condition = [
    path("end/", views.condition_end, name="condition_end"),
    path("restore/", views.condition_restore, name="condition_restore"),
]

urlpatterns = [
    path("conditions/", views.condition_give, name="conditions"),
    path("conditions/scene/", views.scene_modifiers, name="scene_modifiers"),
    path("conditions/last-scene/", views.last_scene, name="last_scene"),
    path("conditions/help/", views.help_give, name="help"),
    path("conditions/<uuid:condition_id>/", include(of_a_condition)),
    path("rolls/<uuid:roll_id>/condition/", views.condition_apply, name="roll_condition"),
]
