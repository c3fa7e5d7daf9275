from django.urls import include, path

from scenes.threads import views

of_a_thread = [
    path("edit/", views.thread_edit, name="thread_edit"),
    path("settle/", views.thread_settle, {"settled": True}, name="thread_settle"),
    path("reopen/", views.thread_settle, {"settled": False}, name="thread_reopen"),
]

urlpatterns = [
    path("threads/", views.thread_list, name="threads"),
    path("threads/<uuid:thread_id>/", include(of_a_thread)),
    path("rolls/<uuid:roll_id>/thread/", views.thread_note, name="roll_thread"),
]
