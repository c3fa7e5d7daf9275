from django.urls import include, path

from scenes.posts.views import changing, writing

of_a_post = [
    path("edit/", changing.post_edit, name="post_edit"),
    path("withdraw/", changing.post_withdraw, name="post_withdraw"),
    path("restore/", changing.post_restore, name="post_restore"),
    path("hide/", changing.post_hide, {"hidden": True}, name="post_hide"),
    path("show/", changing.post_hide, {"hidden": False}, name="post_show"),
    path("versions/", changing.post_versions, name="post_versions"),
]

urlpatterns = [
    path("new/", writing.post_write, name="post_write"),
    path("choices/", writing.post_choices, name="post_choices"),
    path("preview/", writing.post_preview, name="post_preview"),
    path("<uuid:post_id>/", include(of_a_post)),
]
