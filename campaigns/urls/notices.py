from django.urls import path

from campaigns.views import notices

urlpatterns = [
    path("notices/", notices.inbox, name="notices"),
    path("notices/unread/", notices.poll, name="notices_poll"),
    path("notices/read/", notices.read_all, name="notices_read"),
    path("notices/<uuid:notice_id>/open/", notices.follow, name="notice_open"),
]
