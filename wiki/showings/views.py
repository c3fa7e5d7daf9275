from functools import partial
from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.form_handling import errors_shown_on, posted
from accounts.once.pages import repeatable
from accounts.policies import PageRequest
from campaigns.access.notes import get_page
from campaigns.models import Member
from campaigns.policies import gms_only
from rolls.live.dialogs import dialog
from rolls.live.patches import attempt, outcome_of
from wiki.access.pictures import get_picture
from wiki.access.showings import get_showing, see_showing
from wiki.actions import showings as actions
from wiki.models import Showing
from wiki.showings.entries import as_html
from wiki.showings.forms import ShowPageForm, ShowPictureForm


@gms_only
@require_http_methods(["GET", "POST"])
def page_show(request: PageRequest, viewer: Member, note_id: UUID) -> HttpResponse:
    page = get_page(viewer, note_id)
    form = ShowPageForm(viewer, posted(request), page)
    if form.is_valid():
        with errors_shown_on(form):
            # Only a form that has said so may open it: the page may have been closed since.
            agreed = {"open_page": "open_page" in request.POST, **form.cleaned_data}
            showing = actions.page_show(actor=viewer, note_id=note_id, **agreed)
            return _shown(request, showing, page.get_absolute_url(), is_outdated=page.is_restricted)
    return dialog(request, f"Show “{page}”", "wiki/showings/form.html", form=form, page=page)


@gms_only
@require_http_methods(["GET", "POST"])
def picture_show(request: PageRequest, viewer: Member, picture_id: UUID) -> HttpResponse:
    picture = get_picture(viewer, picture_id)
    form = ShowPictureForm(viewer, posted(request))
    if form.is_valid():
        with errors_shown_on(form):
            showing = actions.picture_show(actor=viewer, picture_id=picture_id, **form.cleaned_data)
            return _shown(request, showing, picture.page_url)
    return dialog(request, "Show this picture", form=form, submit="Show it")


@gms_only
@repeatable
@require_POST
def showing_display(
    request: PageRequest, viewer: Member, showing_id: UUID, is_on_display: bool
) -> HttpResponse:
    update = partial(actions.showing_update, actor=viewer, showing_id=showing_id)
    failure = attempt(partial(update, is_on_display=is_on_display))
    seen = see_showing(get_showing(viewer, showing_id), viewer)
    return outcome_of(request, viewer, failure, drawn=[as_html(seen)])


@gms_only
@require_POST
def showing_take_back(request: PageRequest, viewer: Member, showing_id: UUID) -> HttpResponse:
    actions.showing_take_back(actor=viewer, showing_id=showing_id)
    return outcome_of(request, viewer, "", gone=[f"showing-{showing_id}"])


def _shown(
    request: PageRequest, showing: Showing, back: str, *, is_outdated: bool = False
) -> HttpResponse:
    """A dialog closes over whatever opened it, unless that is a page with new readers to name."""
    where = "for that member alone" if showing.to_id else "and on the shared display"
    done = f"It is in the log {where}."
    if request.htmx and not (is_outdated and request.htmx.current_url_abs_path == back):
        return HttpResponse(status=HTTPStatus.NO_CONTENT, headers={"Rollbook-Notice": done})
    messages.success(request, done)
    return HttpResponseClientRedirect(back) if request.htmx else redirect(back)
