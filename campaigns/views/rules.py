from django.http import HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.vary import vary_on_headers

from accounts.policies import PageRequest
from campaigns.forms.odds import OddsForm
from campaigns.models import Member
from campaigns.policies import members_only
from campaigns.rulebooks.reading import book_in
from campaigns.rules_page.explaining import told_points, told_tests

ANSWER = "campaigns/rules/calculator.html#answer"


@members_only
@vary_on_headers("HX-Request")
def rules(request: PageRequest, viewer: Member) -> HttpResponse:
    campaign, status = viewer.campaign, 200
    outcomes = [outcome for outcome in campaign.rules.outcomes.values() if not outcome.retired]
    context: dict[str, object] = {"rules": campaign.rules, "outcomes": outcomes}
    if campaign.rules.has_tests:
        form = OddsForm(request.GET.dict(), campaign)
        odds, status = form.odds(), 400 if form.errors else 200
        success = sum(chance for outcome, chance in odds.items() if outcome.success)
        context |= {"form": form, "odds": odds, "success": success}
        if request.htmx:
            return TemplateResponse(request, ANSWER, context, status=status)
    names = [campaign.system, "generic"]
    if campaign.rulebook:
        book, names = book_in(campaign.rulebook.text), ["rulebook"]
        context |= {
            "book": book,
            "lists": list(book.lists.values()),
            "tests": told_tests(book),
            "points": told_points(book),
        }
    pages = [f"campaigns/rules/{name}.html" for name in names]
    return TemplateResponse(request, pages, context, status=status)
