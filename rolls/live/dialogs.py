"""A form that opens over the table, and is a page of its own without script.

Link to one with `<a {% opens_dialog address %}>`.
"""

from django.http import HttpResponse
from django.template.response import TemplateResponse

from accounts.policies import PageRequest
from campaigns.models import Member
from rolls.live.patches import as_patch, outcome_of

DIALOG = "dialog"  # Its element's id. One is open at a time.


def dialog(
    request: PageRequest, title: str, template: str = "", **context: object
) -> TemplateResponse:
    """`template` has the fields and buttons of a form that posts back to the same address.

    Without one, they are a `form` and a button that says `submit`. A POST that worked is answered
    by `dialog_done`, so here it is a 400.
    """
    context |= {"dialog_title": title, "dialog_body": template}
    status = 400 if request.method == "POST" else 200
    if request.htmx:
        return as_patch(request, "rolls/dialog.html#dialog", context, status)
    return TemplateResponse(request, "rolls/dialog.html", context, status=status)


def dialog_done(request: PageRequest, viewer: Member, **pieces: object) -> HttpResponse:
    """Close it, and bring the pieces that it changed."""
    return outcome_of(request, viewer, "", gone=[DIALOG], **pieces)
