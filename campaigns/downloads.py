from django.utils.http import content_disposition_header
from django.utils.text import slugify

STEM_LENGTH = 55  # Of up to four bytes each, where file systems allow 255 with the ending.


def attachment(name: str, ending: str) -> dict[str, str]:
    """The header that has a browser save a file, named after any text."""
    stem = slugify(name, allow_unicode=True)[:STEM_LENGTH] or "campaign"
    return {"Content-Disposition": str(content_disposition_header(True, stem + ending))}
