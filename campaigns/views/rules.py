from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from campaigns.forms.odds import OddsForm
from campaigns.models import Member
from campaigns.policies import members_only

GENERIC_PAGE = "campaigns/rules/generic.html"


@members_only
def rules(request: HttpRequest, viewer: Member) -> HttpResponse:
    campaign = viewer.campaign
    form = OddsForm(request.GET or None, campaign)
    odds = form.odds()
    success = sum(chance for outcome, chance in odds.items() if outcome.success)
    return TemplateResponse(
        request,
        [f"campaigns/rules/{campaign.system}.html", GENERIC_PAGE],
        {"rules": campaign.rules, "form": form, "odds": odds, "success": success},
        status=400 if form.errors else 200,
    )
