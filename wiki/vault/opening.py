"""Opening many pages to the players at once, as after an import."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize

from accounts.form_handling import errors_shown_on, form_page, posted
from campaigns.access.browsing import kinds_of, of_kind, tagged, tags_of
from campaigns.actions.notes import pages_share
from campaigns.models import Member
from campaigns.policies import gms_only
from campaigns.text import listed
from wiki.access.vault import closed_pages
from wiki.vault.forms import NarrowingForm, OpeningForm

ROWS = 200


@gms_only
def pages_open(request: HttpRequest, viewer: Member) -> HttpResponse:
    narrowing = NarrowingForm(request.GET)
    asked = narrowing.cleaned_data if narrowing.is_valid() else {}
    closed = closed_pages(viewer)
    if saved_at := asked.get("saved_at"):
        closed = closed.filter(updated_at=saved_at)
    found = of_kind(closed, asked["kind"]) if asked.get("kind") else closed
    found = tagged(found, asked["tag"]) if asked.get("tag") else found
    form = OpeningForm(posted(request), viewer, list(found.values_list("id", flat=True)))
    if form.is_valid():
        with errors_shown_on(form):
            readers = list(form.cleaned_data["readers"])
            count = pages_share(
                actor=viewer,
                note_ids=form.cleaned_data["pages"],
                readers=[reader.id for reader in readers],
            )
            whom = listed(map(str, readers)) or "everyone"
            done = f"Opened {count:,} page{pluralize(count)} to {whom}."
            messages.success(request, done if count else "Those are no longer for GMs only.")
            return redirect(request.get_full_path())
    narrowing.offer(kind=kinds_of(closed), tag=tags_of(closed))
    context = {
        "form": form,
        "narrowing": narrowing,
        "asked": asked,
        "notes": Paginator(found, ROWS).get_page(request.GET.get("page")),
        "ticked": getattr(form, "cleaned_data", {}).get("pages", ()),
    }
    return form_page(request, "wiki/vault/opening.html", context)
