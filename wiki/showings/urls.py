from django.urls import include, path

from wiki.showings import views

of_a_showing = [
    path("put-up/", views.showing_display, {"is_on_display": True}, name="showing_put_up"),
    path("put-away/", views.showing_display, {"is_on_display": False}, name="showing_put_away"),
    path("take-back/", views.showing_take_back, name="showing_take_back"),
]

urlpatterns = [
    path("notes/<uuid:note_id>/show/", views.page_show, name="page_show"),
    path("pictures/<uuid:picture_id>/show/", views.picture_show, name="picture_show"),
    path("showings/<uuid:showing_id>/", include(of_a_showing)),
]
