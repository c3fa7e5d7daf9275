from django.urls import path

from wiki.pictures import views

urlpatterns = [
    path("pictures/<uuid:picture_id>/", views.picture, name="picture"),
]
