from django.urls import include, path

from scenes.clocks import views

of_a_clock = [
    path("", views.clock_page, name="clock"),
    path("edit/", views.clock_edit, name="clock_edit"),
    path("move/", views.clock_move, name="clock_move"),
    path("put-away/", views.clock_put_away, name="clock_put_away"),
    path("bring-back/", views.clock_bring_back, name="clock_bring_back"),
    path("delete/", views.clock_delete, name="clock_delete"),
]

urlpatterns = [
    path("clocks/", views.clock_list, name="clocks"),
    path("clocks/new/", views.clock_create, name="clock_create"),
    path("clocks/<uuid:clock_id>/", include(of_a_clock)),
    path("rolls/<uuid:roll_id>/clock/", views.clock_feed, name="roll_clock"),
]
