from django.template.response import TemplateResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.policies import SignedInRequest
from campaigns.models import Member
from campaigns.policies import members_only
from wiki.access.search import search_campaign
from wiki.search.forms import SearchForm

UNDER_THE_BOX, ON_THE_PAGE = 4, 10  # Of each kind.


@members_only
@require_safe
@vary_on_headers("HX-Request")
@cache_control(private=True, no_cache=True)
def search(request: SignedInRequest, viewer: Member) -> TemplateResponse:
    """A page, or the list that hangs from the masthead's box."""
    form = SearchForm(request.GET)
    query = form.cleaned_data["q"] if form.is_valid() else ""
    found = search_campaign(viewer, query, UNDER_THE_BOX if request.htmx else ON_THE_PAGE)
    template = "wiki/search/page.html#under_the_box" if request.htmx else "wiki/search/page.html"
    context = {"form": form, "sought": query, "found": found}
    return TemplateResponse(request, template, context, status=400 if form.errors else 200)
