"""One declaration both checks a call and documents it, so the schema cannot drift."""

import inspect
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial, wraps

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.http import HttpResponseBase, QueryDict
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework import exceptions, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.form_handling import errors_by_field
from campaigns.api.base.keys import KEYED, answered_once, has_spent_key
from campaigns.api.base.serializers import Data, ErrorsSerializer, Input, Shape
from campaigns.api.base.views import TokenView

Handler = Callable[..., object]

REFUSALS = {
    "4XX": OpenApiResponse(ErrorsSerializer, "Refused. A 429 has `Retry-After`."),
    "503": OpenApiResponse(ErrorsSerializer, "Too busy, or unable to store. See `Retry-After`."),
}


def operation(
    name: str,
    *,
    query: type[Input] = Input,
    body: type[Input] = Input,
    upload: str | None = None,
    prepare: Callable[..., Data] | None = None,
    headers: Mapping[str, OpenApiParameter] | None = None,
    answer: type[Shape] | None = None,
    shown_once: Collection[str] = (),
    media_type: str | None = None,
    status: int = 200,
) -> Callable[[Handler], Handler]:
    """Wrap a handler, which takes the path's ids and returns what `answer` is to serialize.

    With a `media_type` the handler makes its own response, and with neither the status is 204.
    With an `upload` it reads its own body, of that type. `headers` are keyed by the name that
    actions' errors give them. Every write takes a one-time key, which is spent here unless the
    handler asks for it with `headers=KEYED`. The answer's fields that are `shown_once` are not
    kept with the key. The handler's docstring is published.

    `prepare` is for slow work, as on an upload. It is called like the handler, but before the
    key's transaction takes a connection, and what it returns is then the view's `body`. A spent
    key skips it.
    """
    headers, status = headers or {}, status if answer or media_type else 204

    def decorate(handler: Handler) -> Handler:
        is_write = handler.__name__ != "get"
        keyed = KEYED if is_write else {}

        @wraps(handler)
        def handle(view: TokenView, request: Request, **_ids: object) -> HttpResponseBase:
            prepared: Data = {}
            with _holding_uploads(view) if prepare else nullcontext():
                if prepare and not has_spent_key(view):
                    with checked(view):
                        prepared = prepare(view, **view.kwargs)
                if is_write and not ("key" in headers or view.only_reads):
                    return answered_once(view, partial(respond, view, prepared), shown_once)
                return respond(view, prepared)

        @contextmanager
        def checked(view: TokenView) -> Iterator[None]:
            view.admit()
            asked, sent = query(context=_context(view)), body(context=_context(view))
            view.query = asked.run_validation(_flattened(view.request.query_params, asked))
            view.body = {} if upload else sent.run_validation(view.request.data)
            with _errors_named_for(asked, sent, headers):
                yield

        def respond(view: TokenView, prepared: Data) -> HttpResponseBase:
            with checked(view):
                view.body = prepared or view.body
                result = handler(view, **view.kwargs)
            if isinstance(result, HttpResponseBase):
                return result
            data = answer(result, context=_context(view)).data if answer else None
            return Response(data, status)

        summary, _, description = (inspect.getdoc(handler) or "").partition("\n\n")
        in_query = [] if query is Input else [query]
        success: Mapping[object, object] = {status: answer}
        if media_type:
            # Generators take the first type that they know, and drop or garble the files of others.
            success = {
                (status, "application/octet-stream"): OpenApiTypes.BINARY,
                (status, media_type): answer or OpenApiTypes.BINARY,
            }
        return extend_schema(
            operation_id=name,
            summary=summary.removesuffix("."),
            description=description,
            parameters=[*in_query, *{**keyed, **headers}.values()],
            request={upload: OpenApiTypes.BINARY} if upload else None if body is Input else body,
            responses={**success, **REFUSALS},
        )(handle)

    return decorate


@contextmanager
def _holding_uploads(view: TokenView) -> Iterator[None]:
    """An upload stays open until the end, since its content is part of the one-time key."""
    view.admit()
    with ExitStack() as uploads:
        for file in view.request.FILES.values():
            uploads.enter_context(file)
        yield


def _context(view: TokenView) -> Data:
    return {"view": view, "request": view.request}


def _flattened(parameters: QueryDict, query: Input) -> Data:
    data: Data = {}
    for name, values in parameters.lists():
        if isinstance(query.fields.get(name), serializers.ListField):
            data[name] = values
        elif len(values) > 1:
            raise exceptions.ValidationError({name: "Give this only once."})
        else:
            data[name] = values[0]
    return data


@contextmanager
def _errors_named_for(
    query: Input, body: Input, headers: Mapping[str, OpenApiParameter]
) -> Iterator[None]:
    """Key an action's errors by what the caller sent, or by nothing if it is not theirs to send."""

    def path_of(name: str) -> str:
        if name in headers:
            return headers[name].name
        if name in query.fields:
            return name
        path = body.path_of(name)
        return path if path.partition(".")[0] in body.fields else NON_FIELD_ERRORS

    try:
        yield
    except ValidationError as error:
        if not hasattr(error, "error_dict"):
            raise
        named: dict[str, list[ValidationError]] = {}
        for name, errors in errors_by_field(error).items():
            named.setdefault(path_of(name), []).extend(errors)
        raise ValidationError(named) from error
