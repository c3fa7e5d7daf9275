from django.urls import include, path

from wiki.sharing import reading, views

for_gms = [
    path("notes/<uuid:note_id>/public-link/", views.page_publish, name="page_publish"),
    path("sessions/<uuid:session_id>/public-link/", views.session_publish, name="session_publish"),
    path("public-links/", views.public_link_list, name="public_links"),
    path(
        "public-links/<uuid:link_id>/revoke/", views.public_link_revoke, name="public_link_revoke"
    ),
]

for_visitors = [
    path("", reading.shared, name="shared"),
    path("<uuid:piece_id>/<uuid:image_id>/", reading.shared_image, name="shared_image"),
]

urlpatterns = [
    path("c/<uuid:campaign_id>/", include(for_gms)),
    path("shared/<slug:link_secret>/", include(for_visitors)),
]
