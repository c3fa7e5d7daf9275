"""Every refusal in one shape. Django's own handlers and the 503 answer in it too."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypedDict

from django.conf import settings
from django.core.exceptions import NON_FIELD_ERRORS, RequestDataTooBig, ValidationError
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.settings import api_settings

from accounts.form_handling import errors_by_field
from accounts.guessing import TooManyGuessesError
from rolls.actions.submissions import TooOftenError

MOST_ERRORS = 50
CONFLICTS = {"key_reused", "stale", "conflict"}
NO_FIELD = ("", NON_FIELD_ERRORS, api_settings.NON_FIELD_ERRORS_KEY)


class Error(TypedDict):
    field: str | None
    code: str
    message: str


def error_response(error: Exception, context: object) -> Response | None:
    """None leaves it to Django, whose 403 and 404 are then the same for every address."""
    match error:
        case TooOftenError():
            return _wait(str(error.code), error.messages[0], error.retry_after)
        case TooManyGuessesError():
            return _wait("too_many_guesses", str(error), error.retry_after)
        case ValidationError():
            errors = list(_of_an_action(error))
            return _response(409 if errors[0]["code"] in CONFLICTS else 400, errors)
        case RequestDataTooBig():
            problem = f"A body holds at most {settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,} bytes."
            return _response(400, [Error(field=None, code="too_large", message=problem)])
        case exceptions.UnsupportedMediaType():
            problem = "Send JSON, with the header “Content-Type: application/json”."
            return _response(415, [Error(field=None, code=error.default_code, message=problem)])
        case exceptions.APIException():
            response = _response(error.status_code, errors_in(error.detail))
            if challenge := getattr(error, "auth_header", None):
                response["WWW-Authenticate"] = challenge
            return response
    return None


def _response(status: int, errors: Iterable[Error]) -> Response:
    return Response({"errors": list(islice(errors, MOST_ERRORS))}, status)


def _wait(code: str, message: str, seconds: int) -> Response:
    response = _response(429, [Error(field=None, code=code, message=message)])
    response["Retry-After"] = seconds
    return response


def _of_an_action(error: ValidationError) -> Iterator[Error]:
    for name, errors in errors_by_field(error).items():
        for each in errors:
            field = None if name in NO_FIELD else name
            yield Error(field=field, code=each.code or "invalid", message=each.messages[0])


def errors_in(detail: object, path: tuple[str, ...] = ()) -> Iterator[Error]:
    """A serializer's nested errors, each under a path such as `sides.0.dice`."""
    if isinstance(detail, exceptions.ErrorDetail):
        yield Error(field=".".join(path) or None, code=detail.code or "invalid", message=detail)
    elif isinstance(detail, dict):
        for key, part in detail.items():
            yield from errors_in(part, path if key in NO_FIELD else (*path, str(key)))
    elif isinstance(detail, list):
        # Either one field's messages, or the errors of each item in a list.
        for index, part in enumerate(detail):
            yield from errors_in(part, path if isinstance(part, str) else (*path, str(index)))
