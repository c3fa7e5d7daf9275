"""Starting a campaign, from a gallery of the games that it can be played by."""

from dataclasses import dataclass, field

from django.http import HttpResponse
from django.shortcuts import redirect

from accounts.form_handling import errors_shown_on, form_page
from accounts.once.pages import keyed_by_its_token
from accounts.policies import SignedInRequest, signed_in
from campaigns.actions.campaigns import campaign_create
from campaigns.forms.campaigns import NewCampaignForm
from campaigns.systems import System
from campaigns.systems.games import game_keys, game_named
from campaigns.systems.sheets import SKILL, Sheet, Traits
from campaigns.systems.values import Term


@dataclass(frozen=True)
class Exhibit:
    """A game, with what its sample card tests. Without a test, that shows free dice."""

    system: System
    tested: str = ""
    options: dict[str, str] = field(default_factory=dict)
    terms: list[Term] = field(default_factory=list)


@signed_in
@keyed_by_its_token
def create(request: SignedInRequest) -> HttpResponse:
    form = NewCampaignForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        with errors_shown_on(form):
            gm = campaign_create(user=request.user, **form.cleaned_data)
            return redirect("table", gm.campaign_id)
    exhibits = [_exhibit(game_named(key)) for key in game_keys()]
    return form_page(request, "campaigns/new.html", {"form": form, "exhibits": exhibits})


def _exhibit(system: System) -> Exhibit:
    """A test of the first skill, by someone who is middling at it."""
    traits = Traits(system.starting_traits)
    if not (system.has_tests and traits.of(SKILL)):
        return Exhibit(system)
    skill, numbers = traits.of(SKILL)[0], system.kinds[SKILL].columns[0].numbers
    values = {skill.key: {"value": numbers[len(numbers) // 2]}}
    basis = system.basis(Sheet(system.kinds, traits, values, is_npc=False), {SKILL: skill.key})
    options = {pick.key: pick.initial for pick in system.test_picks(traits) if pick.initial}
    return Exhibit(system, skill.name, options, basis.terms)
