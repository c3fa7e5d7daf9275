from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.models import Member
from campaigns.policies import gms_only, members_only


@members_only
def download(request: HttpRequest, viewer: Member) -> HttpResponse:
    return redirect("notes", viewer.campaign_id)


@gms_only
def upload(request: HttpRequest, viewer: Member) -> HttpResponse:
    return redirect("notes", viewer.campaign_id)
