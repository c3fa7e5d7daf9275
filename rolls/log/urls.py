from django.urls import include, path

from rolls.log import views

of_the_log = [
    path("", views.log, name="log"),
    path("read/", views.log_read, name="log_read"),
    path("unread/", views.log_unread, name="log_unread"),
    path("<uuid:logged_id>/", views.log_entry, name="log_entry"),
]

urlpatterns = [path("c/<uuid:campaign_id>/log/", include(of_the_log))]
