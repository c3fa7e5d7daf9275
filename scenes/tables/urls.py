from django.urls import path

from scenes.tables import views

urlpatterns = [
    path("", views.table_list, name="random_tables"),
    path("new/", views.table_create, name="random_table_create"),
    path("new/preview/", views.table_preview, name="random_table_preview_new"),
    path("<uuid:table_id>/", views.table_page, name="random_table"),
    path("<uuid:table_id>/roll/", views.table_roll, name="random_table_roll"),
    path("<uuid:table_id>/edit/", views.table_edit, name="random_table_edit"),
    path("<uuid:table_id>/preview/", views.table_preview, name="random_table_preview"),
    path("<uuid:table_id>/delete/", views.table_delete, name="random_table_delete"),
]
