from django.urls import path

from wiki.pictures import views

urlpatterns = [
    path("pictures/", views.picture_list, name="pictures"),
    path("pictures/new/", views.picture_add, name="picture_add"),
    path("pictures/<uuid:picture_id>/", views.picture, name="picture"),
    path("pictures/<uuid:picture_id>/large/", views.picture_page, name="picture_page"),
    path("pictures/<uuid:picture_id>/delete/", views.picture_delete, name="picture_delete"),
]
