"""The GM's editor for the campaign's traits, their ranges, and its counters."""

from dataclasses import asdict

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed, errors_shown_on, form_page
from campaigns.access.lists import get_counter, get_editable_trait
from campaigns.actions import lists as actions
from campaigns.actions.ranges import ranges_set
from campaigns.forms.counters import CounterForm, NewCounterForm
from campaigns.forms.lists import TraitForm
from campaigns.forms.ranges import RangesForm
from campaigns.models import Member
from campaigns.policies import gms_only
from campaigns.views.editing import saves_in_turn

ENTRY_PAGE = "campaigns/characters/list_entry.html"


@gms_only
def campaign_lists(request: HttpRequest, viewer: Member) -> HttpResponse:
    campaign, traits = viewer.campaign, viewer.campaign.traits
    lists = [
        {
            "kind": kind,
            "traits": [(t, [traits.by_key[key].name for key in t.uses]) for t in traits.of(key)],
            "form": TraitForm(None, campaign, kind),
        }
        for key, kind in campaign.rules.kinds.items()
        if kind.editable
    ]
    context = {"lists": lists, "counter_form": NewCounterForm()}
    return TemplateResponse(request, "campaigns/characters/lists.html", context)


@gms_only
def trait_create(request: HttpRequest, viewer: Member, kind_key: str) -> HttpResponse:
    if not (kind := viewer.campaign.rules.kinds.get(kind_key)):
        raise Http404
    form = TraitForm(request.POST or None, viewer.campaign, kind)
    if form.is_valid():
        with errors_shown_on(form):
            name = form.cleaned_data["name"]
            actions.trait_create(actor=viewer, kind=kind.key, name=name, uses=form.uses)
            return _back(viewer, kind.key)
    return form_page(request, ENTRY_PAGE, {"form": form, "heading": f"Add to {kind.plural}"})


@gms_only
@saves_in_turn
def trait_edit(request: HttpRequest, viewer: Member, key: str) -> HttpResponse:
    campaign = viewer.campaign
    trait = get_editable_trait(campaign, key)
    form = TraitForm(request.POST or None, campaign, campaign.rules.kinds[trait.kind], trait)
    if form.is_valid():
        with errors_shown_on(form):
            name = form.changes.get("name")
            actions.trait_update(actor=viewer, key=key, name=name, uses=form.uses)
            return _back(viewer, trait.kind)
    remove_url = reverse("trait_remove", args=[campaign.id, key])
    context = {"form": form, "heading": trait.name, "remove_url": remove_url}
    return form_page(request, ENTRY_PAGE, context)


@gms_only
@require_POST
def trait_remove(request: HttpRequest, viewer: Member, key: str) -> HttpResponse:
    with errors_flashed(request):
        trait = actions.trait_remove(actor=viewer, key=key)
        messages.success(request, f"{trait.name} is off every sheet.")
    return redirect("campaign_lists", viewer.campaign_id)


@gms_only
def counter_create(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = NewCounterForm(request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            actions.counter_create(actor=viewer, **form.cleaned_data)
            return _back(viewer, "counters")
    return form_page(request, ENTRY_PAGE, {"form": form, "heading": "Add a counter"})


@gms_only
@saves_in_turn
def counter_edit(request: HttpRequest, viewer: Member, key: str) -> HttpResponse:
    counter = get_counter(viewer.campaign, key)
    form = CounterForm(request.POST or None, asdict(viewer.campaign.counters_by_key[key]))
    if form.is_valid():
        with errors_shown_on(form):
            if form.changes:
                actions.counter_update(actor=viewer, key=key, **form.changes)
            return _back(viewer, "counters")
    remove_url = reverse("counter_remove", args=[viewer.campaign_id, key])
    context = {"form": form, "heading": counter["name"], "remove_url": remove_url}
    return form_page(request, ENTRY_PAGE, context)


@gms_only
@require_POST
def counter_remove(request: HttpRequest, viewer: Member, key: str) -> HttpResponse:
    counter = actions.counter_remove(actor=viewer, key=key)
    messages.success(request, f"{counter['name']} is off every sheet.")
    return redirect("campaign_lists", viewer.campaign_id)


@gms_only
@saves_in_turn
def ranges_edit(request: HttpRequest, viewer: Member) -> HttpResponse:
    if not viewer.campaign.rules.ranges_widen:
        raise Http404
    form = RangesForm(request.POST or None, viewer.campaign)
    if form.is_valid():
        with errors_shown_on(form):
            ranges_set(actor=viewer, ranges=form.changed_ranges)
            messages.success(request, "The ranges are saved.")
            return redirect("campaign_lists", viewer.campaign_id)
    return form_page(request, "campaigns/characters/ranges.html", {"form": form})


def _back(viewer: Member, section: str) -> HttpResponse:
    return redirect(reverse("campaign_lists", args=[viewer.campaign_id], fragment=section))
