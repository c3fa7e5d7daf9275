from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from accounts.form_handling import form_page, posted
from accounts.once.pages import repeatable
from accounts.policies import SignedInRequest, signed_in
from accounts.views.entry import secret_link
from campaigns.access.members import memberships
from campaigns.access.notice_choices import choice_of, get_subscriber, mail_is_failing
from campaigns.actions.notice_choices import notice_choice_set, notices_unsubscribe
from campaigns.forms.notice_choices import NoticeChoiceForm
from campaigns.models import Member
from campaigns.policies import members_only
from campaigns.views.editing import saves_in_turn


@signed_in
@require_safe
def overview(request: SignedInRequest) -> HttpResponse:
    places = memberships(request.user).filter(campaign__archived_at=None)
    context = {"places": places.select_related("notice_choice").order_by("campaign__name", "id")}
    return TemplateResponse(request, "campaigns/notice_choices/overview.html", context)


@members_only
@saves_in_turn
def choose(request: SignedInRequest, viewer: Member) -> HttpResponse:
    form = NoticeChoiceForm(posted(request), choice_of(viewer))
    if form.is_valid():
        notice_choice_set(actor=viewer, **form.changes)
        messages.success(request, "Saved.")
        return redirect("notice_choice", viewer.campaign_id)
    context = {"form": form, "mail_is_failing": mail_is_failing(request.user)}
    return form_page(request, "campaigns/notice_choices/choose.html", context)


@csrf_exempt  # A mail program posts here with no cookie. The address is the proof (RFC 8058).
@secret_link("Sign in, and turn email off on your account’s page, under “How you are told”.")
@repeatable
def unsubscribe(request: HttpRequest, signed: str) -> HttpResponse:
    """Opening it changes nothing, since scanners open every link. The RFC forbids a redirect."""
    subscriber = get_subscriber(signed)
    if is_done := request.method == "POST":
        notices_unsubscribe(user=subscriber)
    context = {"is_done": is_done}
    return TemplateResponse(request, "campaigns/notice_choices/unsubscribe.html", context)
