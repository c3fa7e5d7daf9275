"""The answer while the database is away. Nothing here may touch it."""

from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from accounts.policies import PageRequest
from accounts.unsent import TOKEN, UnsentForm

MESSAGE = "Rollbook's database is down or its disk is full. Try again in a moment."
RETRY_SECONDS = 5


def unavailable(request: PageRequest) -> HttpResponse:
    response: HttpResponse
    if request.path_info.startswith("/api/"):
        error = {"field": None, "code": "unavailable", "message": MESSAGE}
        response = JsonResponse({"errors": [error]})
    elif request.htmx or request.path_info == "/healthz":
        response = HttpResponse(MESSAGE, content_type="text/plain; charset=utf-8")
    else:
        response = HttpResponse(_page(request))
    response.status_code = 503
    response["Retry-After"] = RETRY_SECONDS
    add_never_cache_headers(response)
    return response


def _page(request: PageRequest) -> str:
    if request.method != "POST":
        return render_to_string("503.html")
    # The CSRF token goes back as it came. A fresh one would vouch for another site's form.
    context = {"unsent": UnsentForm.of(request), "csrf_token": request.POST.get(TOKEN, "")}
    return render_to_string("503.html", context)
