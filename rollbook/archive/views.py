from django import forms
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from accounts.form_handling import errors_shown_on, form_page, posted
from accounts.once.pages import FIELD as ONCE
from accounts.once.pages import repeatable
from accounts.policies import SignedInRequest, signed_in
from accounts.tasks.access import open_task
from accounts.views.tasks import answer_with
from campaigns.downloads import attachment
from campaigns.models import Member
from campaigns.policies import gms_only
from rollbook.archive.exporting import campaign_export
from rollbook.archive.format import MOST_GIGABYTES, SUFFIX
from rollbook.archive.importing import import_start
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
    return archive_response(viewer)


def archive_response(viewer: Member) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        spooled(lambda file: campaign_export(viewer=viewer, file=file)),
        content_type="application/octet-stream",
        headers={
            **attachment(viewer.campaign.name, f"-{timezone.localdate()}{SUFFIX}"),
            "Content-Encoding": "identity",  # It is compressed already.
        },
    )


@signed_in
@repeatable  # Its task knows a second sending, and an upload is too slow for the key's transaction.
def upload(request: SignedInRequest) -> HttpResponse:
    form = ArchiveForm(posted(request), request.FILES or None)
    if form.is_valid():
        with errors_shown_on(form):
            key = request.POST.get(ONCE, "")
            task = import_start(user=request.user, file=form.cleaned_data["file"], key=key)
            return answer_with(request, task)
    context = {"form": form, "open_task": open_task(request.user)}
    return form_page(request, "archive/import.html", context)
