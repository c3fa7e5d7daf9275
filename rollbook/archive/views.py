from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from accounts.form_handling import errors_shown_on, form_page
from accounts.policies import SignedInRequest, signed_in
from campaigns.access.places import unclaimed_places
from campaigns.downloads import attachment
from campaigns.models import Member, Role
from campaigns.policies import gms_only
from rollbook.archive.exporting import campaign_export
from rollbook.archive.format import MOST_GIGABYTES, SUFFIX
from rollbook.archive.importing import campaign_import
from rollbook.archive.spooling import spooled


class ArchiveForm(forms.Form):
    file = forms.FileField(
        label="Campaign archive",
        help_text=f"A file that ends in {SUFFIX}, of up to {MOST_GIGABYTES} GB when unpacked.",
    )


@gms_only
@require_GET
@never_cache
def download(request: HttpRequest, viewer: Member) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        spooled(lambda file: campaign_export(viewer=viewer, file=file)),
        content_type="application/octet-stream",
        headers={
            **attachment(viewer.campaign.name, f"-{timezone.localdate()}{SUFFIX}"),
            "Content-Encoding": "identity",  # It is compressed already.
        },
    )


@signed_in
def upload(request: SignedInRequest) -> HttpResponse:
    form = ArchiveForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        with errors_shown_on(form):
            gm = campaign_import(user=request.user, file=form.cleaned_data["file"])
            messages.success(request, f"{gm.campaign} is here. {_next_step(gm)}".strip())
            return redirect("members", gm.campaign_id)
    return form_page(request, "archive/import.html", {"form": form})


def _next_step(gm: Member) -> str:
    if gm.campaign.archived_at:
        return "It is archived, so nobody can join it until you reopen it in Settings."
    places = unclaimed_places(gm)
    steps = ["Now invite each player to claim their place."] if places.exists() else []
    if places.filter(role=Role.GM).exists():
        steps.append("If you were its GM under another name, give that place to yourself.")
    return " ".join(steps)
