from uuid import UUID

from django.contrib import messages
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed, errors_shown_on, form_page
from campaigns.access.characters import readable_characters
from campaigns.access.invitations import open_invitations
from campaigns.access.members import current_members, get_member, is_last_gm
from campaigns.actions.invitations import invite_create
from campaigns.actions.members import member_leave, member_remove, member_set_role
from campaigns.forms.members import InvitationForm, RoleForm
from campaigns.models import Member
from campaigns.policies import gms_only, members_only


@members_only
def overview(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = InvitationForm(request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            invitation = invite_create(actor=viewer, **form.cleaned_data)
            return redirect("invitation", viewer.campaign_id, invitation.id)
    played = Prefetch("characters", readable_characters(viewer).filter(retired_at=None), "played")
    context = {
        "form": form,
        "members": current_members(viewer).prefetch_related(played),
        "invitations": open_invitations(viewer) if viewer.is_gm else (),
    }
    return form_page(request, "members/members.html", context)


@gms_only
def manage(request: HttpRequest, viewer: Member, member_id: UUID) -> HttpResponse:
    member = get_member(viewer, member_id)
    form = RoleForm(request.POST or None, initial={"role": member.role})
    if form.is_valid():
        with errors_shown_on(form):
            member_set_role(actor=viewer, member_id=member_id, **form.cleaned_data)
            messages.success(request, f"{member}’s role is saved.")
            return redirect("members", viewer.campaign_id)
    context = {"member": member, "form": form, "invitations": open_invitations(viewer)}
    return form_page(request, "members/member.html", context)


@gms_only
@require_POST
def remove(request: HttpRequest, viewer: Member, member_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        member = member_remove(actor=viewer, member_id=member_id)
        messages.success(request, f"{member} is no longer in the campaign.")
        if member == viewer:
            return redirect("home")
    return redirect("members", viewer.campaign_id)


@members_only
def leave(request: HttpRequest, viewer: Member) -> HttpResponse:
    if request.method == "POST":
        with errors_flashed(request):
            member_leave(actor=viewer)
            messages.success(request, f"You have left {viewer.campaign}.")
            return redirect("home")
    return form_page(request, "members/leave.html", {"is_last_gm": is_last_gm(viewer)})
