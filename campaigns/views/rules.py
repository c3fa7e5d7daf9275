from django.http import HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.vary import vary_on_headers

from accounts.policies import PageRequest
from campaigns.forms.odds import OddsForm
from campaigns.models import Member
from campaigns.policies import members_only

GENERIC_PAGE = "campaigns/rules/generic.html"


@members_only
@vary_on_headers("HX-Request")
def rules(request: PageRequest, viewer: Member) -> HttpResponse:
    campaign = viewer.campaign
    form = OddsForm(request.GET.dict(), campaign)
    odds = form.odds()
    success = sum(chance for outcome, chance in odds.items() if outcome.success)
    pages = [f"campaigns/rules/{campaign.system}.html", GENERIC_PAGE]
    return TemplateResponse(
        request,
        f"{GENERIC_PAGE}#answer" if request.htmx else pages,
        {"rules": campaign.rules, "form": form, "odds": odds, "success": success},
        status=400 if form.errors else 200,
    )
