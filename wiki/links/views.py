from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from campaigns.models import Member
from campaigns.policies import members_only
from wiki.links.suggestions import suggestions
from wiki.links.syntax import LONGEST_NAME


@members_only
@require_safe
def link_suggestions(request: HttpRequest, viewer: Member) -> JsonResponse:
    query = request.GET.get("q", "")[:LONGEST_NAME].replace("\0", "")
    return JsonResponse(suggestions(viewer, query), safe=False)
