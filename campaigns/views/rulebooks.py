"""A rulebook's versions, which every member may read and download."""

from itertools import accumulate, zip_longest

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from campaigns import limits
from campaigns.access.rulebooks import get_rulebook, rulebook_versions
from campaigns.downloads import attachment
from campaigns.forms.fields import SignedIntegerField
from campaigns.models import Member, RulebookVersion
from campaigns.policies import members_only
from campaigns.rulebooks.history import Step
from engine.rulebooks.limits import FILE_SIZE

ON_A_PAGE = 10
TEXT_ON_A_PAGE = 2 * FILE_SIZE  # Each version is read to be compared, so long ones come fewer.


class VersionQuery(forms.Form):
    version = SignedIntegerField(required=False, min_value=1, max_value=limits.RULEBOOK_VERSIONS)


def version_asked_for(request: HttpRequest, viewer: Member) -> RulebookVersion:
    query = VersionQuery(request.GET)
    if not query.is_valid():
        raise Http404
    return get_rulebook(viewer, query.cleaned_data["version"])


@members_only
def versions(request: HttpRequest, viewer: Member) -> HttpResponse:
    first = version_asked_for(request, viewer)
    found = [*rulebook_versions(viewer).filter(number__lte=first.number)[: ON_A_PAGE + 1]]
    lengths = accumulate(len(version.text) for version in found[:ON_A_PAGE])
    steps = [Step(earlier, version) for version, earlier in zip_longest(found, found[1:])]
    steps = steps[: sum(length <= TEXT_ON_A_PAGE for length in lengths)]
    context = {
        "steps": steps,
        "older": steps[-1].earlier,
        "has_newer": first.id != viewer.campaign.rulebook_id,
    }
    return TemplateResponse(request, "campaigns/rulebooks/versions.html", context)


@members_only
def download(request: HttpRequest, viewer: Member) -> HttpResponse:
    version = version_asked_for(request, viewer)
    headers = attachment(viewer.campaign.name, f"-rulebook-{version.number}.toml")
    return HttpResponse(version.text, "application/toml; charset=utf-8", headers=headers)
