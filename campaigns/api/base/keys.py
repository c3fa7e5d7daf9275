"""`Idempotency-Key`, for every write but those that roll, which keep their keys for good."""

from collections.abc import Callable

from django.core.exceptions import PermissionDenied
from django.http import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter
from rest_framework.renderers import JSONRenderer
from rest_framework.response import Response

from accounts.once.checks import check_key
from accounts.once.keys import spending
from campaigns.api.base.views import TokenView

KEY_HEADER = OpenApiParameter(
    "Idempotency-Key",
    str,
    OpenApiParameter.HEADER,
    description="The same key with the same call gives the first answer again, and changes "
    "nothing. With another call it is a 409.",
)
KEYED = {"key": KEY_HEADER}


def answered_once(view: TokenView, respond: Callable[[], HttpResponseBase]) -> HttpResponseBase:
    request, key = view.request, view.request.headers.get(KEY_HEADER.name)
    if key is None:
        return respond()
    check_key(KEY_HEADER.name, key)
    whose = view.token.user_id, view.campaign_id or view.token.campaign_id
    asked = request.method, request.get_full_path(), request.data
    with spending([whose, key], asked=asked) as turn:
        if turn.is_repeat:
            return _again(view, **turn.earlier_answer)
        response = respond()
        assert isinstance(response, Response)
        answer = {
            "data": response.data,
            "status": response.status_code,
            "for_gms": view.answers_a_gm,
        }
        turn.keep(JSONRenderer().render(answer).decode())
        return response


def _again(view: TokenView, data: object, status: int, for_gms: bool) -> Response:
    """An empty answer, as to leaving a campaign, is always given. Another needs its role still."""
    if data:
        view.admit()
        if for_gms and not view.answers_a_gm:
            raise PermissionDenied("That call went through, but its answer is for GMs only.")
    return Response(data, status)
