from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from accounts.links import shareable_url
from accounts.policies import public
from bridges.commands.answering import answer
from bridges.commands.interactions import MalformedError, read_interaction
from bridges.commands.signatures import is_signed


@public
@csrf_exempt
@require_POST
def discord_interactions(request: HttpRequest) -> HttpResponse:
    if not settings.ROLLBOOK_DISCORD_PUBLIC_KEY:
        raise Http404
    if not is_signed(request.headers, request.body):
        return JsonResponse({"detail": "The signature is missing, wrong or old."}, status=401)
    try:
        interaction = read_interaction(request.body, shareable_url(request, "/").rstrip("/"))
    except MalformedError:
        return JsonResponse({"detail": "This is not an interaction."}, status=400)
    return JsonResponse(answer(interaction))
