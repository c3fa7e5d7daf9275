from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed, errors_shown_on, form_page, posted
from accounts.views.tasks import answer_with
from campaigns.access.invitations import invitations_resting_on, open_invitations
from campaigns.access.members import current_members, is_last_gm
from campaigns.access.places import (
    active_gms,
    get_member_or_former,
    needs_a_character,
    unplayed_characters,
    with_characters,
)
from campaigns.actions.invitations import invite_create
from campaigns.actions.long_merges import merge_is_long, merge_start, merged
from campaigns.actions.members import member_leave, member_remove, member_set_role
from campaigns.actions.merging import member_merge
from campaigns.forms.members import InvitationForm, MergeForm, RoleForm
from campaigns.models import Member
from campaigns.policies import View, gms_only, members_only
from campaigns.views.editing import saves_in_turn


def about_a_member(view: Callable[[HttpRequest, Member, Member], HttpResponse]) -> View:
    """Hand the view the member in the address, or say what has become of them."""

    @wraps(view)
    def found(request: HttpRequest, viewer: Member, member_id: UUID) -> HttpResponse:
        member = get_member_or_former(viewer, member_id)
        if member.why_gone:
            messages.warning(request, member.why_gone)
            return redirect("members", viewer.campaign_id)
        return view(request, viewer, member)

    return found


@members_only
def overview(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = InvitationForm(request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            invitation = invite_create(actor=viewer, **form.cleaned_data)
            return redirect("invitation", viewer.campaign_id, invitation.id)
    context = {
        "form": form,
        "members": with_characters(current_members(viewer), viewer),
        "invitations": open_invitations(viewer) if viewer.is_gm else (),
        "has_a_gm": viewer.is_gm or active_gms(viewer.campaign).exists(),
        "unplayed": unplayed_characters(viewer) if needs_a_character(viewer) else (),
    }
    return form_page(request, "members/members.html", context)


@gms_only
@saves_in_turn
@about_a_member
def manage(request: HttpRequest, viewer: Member, member: Member) -> HttpResponse:
    form = RoleForm(posted(request), {"role": member.role})
    at_stake = invitations_resting_on(viewer, member).count()
    if form.is_valid():
        with errors_shown_on(form):
            if form.changes:
                member_set_role(actor=viewer, member_id=member.id, **form.changes)
            revoked = at_stake - invitations_resting_on(viewer, member).count()
            messages.success(request, f"{member}’s role is saved.{_revoking(revoked)}")
            return redirect("members", viewer.campaign_id)
    context = {"member": member, "form": form, "at_stake": at_stake}
    return form_page(request, "members/member.html", context)


@gms_only
@about_a_member
def remove(request: HttpRequest, viewer: Member, member: Member) -> HttpResponse:
    invitations, at_stake = open_invitations(viewer), invitations_resting_on(viewer, member)
    if request.method != "POST":
        others = invitations.filter(claims=None).exclude(created_by=member)
        context = {"member": member, "at_stake": at_stake.count(), "others": others.count()}
        return form_page(request, "members/remove.html", context)
    with errors_flashed(request):
        were_open, revoke = invitations.count(), "revoke_invitations" in request.POST
        member_remove(actor=viewer, member_id=member.id, revoke_invitations=revoke)
        revoked = were_open - invitations.count()
        messages.success(request, f"{member} is no longer in the campaign.{_revoking(revoked)}")
        if member == viewer:
            return redirect("home")
    return redirect("members", viewer.campaign_id)


@gms_only
@require_POST
@about_a_member
def invite_to_claim(request: HttpRequest, viewer: Member, place: Member) -> HttpResponse:
    with errors_flashed(request):
        invitation = invite_create(actor=viewer, claims_id=place.id)
        return redirect("invitation", viewer.campaign_id, invitation.id)
    return redirect("members", viewer.campaign_id)


@gms_only
@about_a_member
def merge(request: HttpRequest, viewer: Member, place: Member) -> HttpResponse:
    if place.user_id:
        messages.error(request, f"{place} already has an account.")
        return redirect("members", viewer.campaign_id)
    form = MergeForm(posted(request), viewer)
    if form.is_valid():
        with errors_shown_on(form):
            if merge_is_long(place):
                task = merge_start(actor=viewer, place=place, **form.cleaned_data)
                return answer_with(request, task)
            member = member_merge(actor=viewer, member_id=place.id, **form.cleaned_data)
            messages.success(request, merged(place, member))
            return redirect("members", viewer.campaign_id)
    return form_page(request, "members/merge.html", {"place": place, "form": form})


@members_only
def leave(request: HttpRequest, viewer: Member) -> HttpResponse:
    if request.method == "POST":
        with errors_flashed(request):
            member_leave(actor=viewer)
            messages.success(request, f"You have left {viewer.campaign}.")
            return redirect("home")
    at_stake = invitations_resting_on(viewer, viewer).count() if viewer.is_gm else 0
    context = {"is_last_gm": is_last_gm(viewer), "at_stake": at_stake}
    return form_page(request, "members/leave.html", context)


def _revoking(count: int) -> str:
    return f" That revoked {count} open invitation{pluralize(count)}." if count > 0 else ""
