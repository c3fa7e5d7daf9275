from django.urls import path

from scenes.threads import views

urlpatterns = [
    path("rolls/<uuid:roll_id>/thread/", views.note, name="roll_thread"),
    path("threads/", views.threads, name="threads"),
    path("threads/<uuid:thread_id>/edit/", views.edit, name="thread_edit"),
    path("threads/<uuid:thread_id>/settle/", views.settle, {"settled": True}, "thread_settle"),
    path("threads/<uuid:thread_id>/reopen/", views.settle, {"settled": False}, "thread_reopen"),
]
