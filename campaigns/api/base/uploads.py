"""An upload is the request's whole body, with no form around it."""

from django.core.files.uploadedfile import UploadedFile
from rest_framework.exceptions import ValidationError
from rest_framework.parsers import FileUploadParser

from campaigns.api.base.views import TokenView

BYTES = "application/octet-stream"


def file_parser(name: str) -> type[FileUploadParser]:
    """It takes any content type, and calls the file `name` wherever a page would show its own."""

    class Parser(FileUploadParser):
        def get_filename(self, *args: object, **kwargs: object) -> str:
            return name

    return Parser


def uploaded(view: TokenView, what: str) -> UploadedFile:
    if view.request.content_type.lower().startswith("multipart/"):
        # Or the form's own lines would be read as rows of a CSV, or as a log's damaged messages.
        raise ValidationError(f"Send {what} itself as the body, with no form around it.")
    if not (file := view.request.FILES.get("file")):
        raise ValidationError(f"Send {what} as the body.")
    assert isinstance(file, UploadedFile)
    return file
