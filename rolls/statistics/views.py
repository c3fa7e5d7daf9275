from collections.abc import Mapping, Sequence
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe

from campaigns.access.characters import known_characters
from campaigns.models import Member
from campaigns.policies import members_only
from engine.dice import name_of
from rolls.statistics import charts
from rolls.statistics.contests import Rivalry, rivalries_in
from rolls.statistics.counting import why_no_tests
from rolls.statistics.editions import Editions
from rolls.statistics.fairness import dice_in
from rolls.statistics.forms import ScopeForm
from rolls.statistics.links import Links
from rolls.statistics.outcomes import merged
from rolls.statistics.report import Figures, figures_on
from rolls.statistics.scope import Scope
from rolls.statistics.skills import lacks_only_its_skill
from rolls.statistics.wording import headline


@members_only
@require_safe
def statistics(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = ScopeForm(viewer, request.GET)
    if not form.is_valid():
        return _refused(request, viewer, form)
    scope = form.scope
    figures = figures_on(viewer, scope, before=form.cleaned_data["before"])
    links = Links(viewer.campaign_id, scope)
    context = {
        "form": form,
        "scope": scope,
        "links": links,
        "figures": figures,
        "headline": headline(figures.tally, scope),
        "why_no_tests": None if figures.tally.tests else why_no_tests(viewer, scope),
        "charts": _charts(viewer, figures, rivalries_in(viewer, scope), links, form.names),
    }
    return TemplateResponse(request, "rolls/statistics/report.html", context)


@members_only
@require_safe
def character_statistics(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    character = get_object_or_404(known_characters(viewer), id=character_id)
    return redirect(Links(viewer.campaign_id, Scope(character=character)).statistics())


@members_only
@require_safe
def fairness(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = ScopeForm(viewer, request.GET)
    if not form.is_valid():
        return _refused(request, viewer, form)
    dice = dice_in(viewer, form.scope)
    kinds = list(dict.fromkeys(die.faces for die in dice))
    faces = form.cleaned_data["die"] or next(iter(kinds), None)
    shown = sorted((die for die in dice if die.faces == faces), key=lambda die: die.typed)
    links = Links(viewer.campaign_id, form.scope)
    context = {
        "form": form,
        "scope": form.scope,
        "links": links,
        "kinds": [*map(_in_an_address, kinds)],
        "faces": faces and _in_an_address(faces),
        "dice": [
            (die, *(charts.face_columns(die, each, links) for each in (die.runs, die.each_face)))
            for die in shown
        ],
    }
    return TemplateResponse(request, "rolls/statistics/fairness.html", context)


def _in_an_address(faces: int) -> str:
    return name_of(faces).removeprefix("d")


def _refused(request: HttpRequest, viewer: Member, form: ScopeForm) -> HttpResponse:
    lost_skill = lacks_only_its_skill(viewer, form)
    context, status = {"form": form, "lost_skill": lost_skill}, 200 if lost_skill else 400
    return TemplateResponse(request, "rolls/statistics/base.html", context, status=status)


def _charts(
    viewer: Member,
    figures: Figures,
    rivalries: Sequence[Rivalry],
    links: Links,
    names: Mapping[str, str],
) -> dict[str, object]:
    distributions = merged(viewer.campaign.rules, figures.distributions)
    return {
        "outcomes": charts.outcome_charts(distributions, links, Editions(viewer).tests),
        "sessions": charts.tally_chart("Session", figures.by_session.sessions, links, names),
        "characters": charts.tally_chart("Character", figures.by_character, links, names),
        "skills": charts.tally_chart("Skill", figures.by_skill, links, names),
        "rivalries": charts.rivalry_chart(rivalries, links, names),
    }
