from django.urls import include, path

from campaigns.forms.rulebooks.editors import FormEditor, TextEditor
from campaigns.views import rulebook_editor, rulebooks

of_a_rulebook = [
    path("", rulebooks.versions, name="rulebook"),
    path("download/", rulebooks.download, name="rulebook_download"),
    path("edit/", rulebook_editor.edit, {"view": FormEditor}, name="rulebook_edit"),
    path("text/", rulebook_editor.edit, {"view": TextEditor}, name="rulebook_text"),
    path("preview/", rulebook_editor.preview, name="rulebook_preview"),
    path("upload/", rulebook_editor.upload, name="rulebook_upload"),
]

urlpatterns = [path("c/<uuid:campaign_id>/rulebook/", include(of_a_rulebook))]
