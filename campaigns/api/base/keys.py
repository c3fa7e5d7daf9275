"""`Idempotency-Key`, for every write but those that roll, which keep their keys for good."""

from collections.abc import Callable, Collection

from django.core.exceptions import PermissionDenied
from django.http import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter
from rest_framework.renderers import JSONRenderer
from rest_framework.response import Response

from accounts.once.checks import check_key
from accounts.once.keys import is_spent, spending
from campaigns.api.base.views import TokenView

KEY_HEADER = OpenApiParameter(
    "Idempotency-Key",
    str,
    OpenApiParameter.HEADER,
    description="The same key with the same call gives the first answer again, and changes "
    "nothing. With another call it is a 409.",
)
KEYED = {"key": KEY_HEADER}


def answered_once(
    view: TokenView, respond: Callable[[], HttpResponseBase], shown_once: Collection[str] = ()
) -> HttpResponseBase:
    """The fields that are `shown_once` are never stored, so a repeat gets null for them."""
    request, key = view.request, _key_of(view)
    if key is None:
        return respond()
    asked = request.method, request.get_full_path(), request.data
    with spending(_as_owned(view, key), asked=asked) as turn:
        if turn.is_repeat:
            return _again(view, **turn.earlier_answer)
        response = respond()
        assert isinstance(response, Response)
        answer = {
            "data": response.data and {**response.data, **dict.fromkeys(shown_once)},
            "status": response.status_code,
            "for_gms": view.answers_a_gm,
        }
        turn.keep(JSONRenderer().render(answer).decode())
        return response


def has_spent_key(view: TokenView) -> bool:
    """If so, `answered_once` will repeat an answer or refuse, and do no work."""
    key = _key_of(view)
    return key is not None and is_spent(_as_owned(view, key))


def _key_of(view: TokenView) -> str | None:
    if (key := view.request.headers.get(KEY_HEADER.name)) is not None:
        check_key(KEY_HEADER.name, key)
    return key


def _as_owned(view: TokenView, key: str) -> object:
    return [(view.token.user_id, view.campaign_id or view.token.campaign_id), key]


def _again(view: TokenView, data: object, status: int, for_gms: bool) -> Response:
    """An empty answer, as to leaving a campaign, is always given. Another needs its role still."""
    if data:
        view.admit()
        if for_gms and not view.answers_a_gm:
            raise PermissionDenied("That call went through, but its answer is for GMs only.")
    return Response(data, status)
