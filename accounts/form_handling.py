"""What pages with a form share: reading what was sent, and showing an action's refusal."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.forms import BaseForm
from django.http import HttpRequest, QueryDict
from django.template.response import TemplateResponse


def posted(request: HttpRequest) -> QueryDict | None:
    """A form's data. Unlike `request.POST or None`, it binds a form that was sent empty."""
    return request.POST if request.method == "POST" else None


def errors_by_field(error: ValidationError) -> dict[str, list[ValidationError]]:
    """An error's parts by field name. Those of no field are under `NON_FIELD_ERRORS`."""
    return error.update_error_dict({})


@contextmanager
def errors_shown_on(form: BaseForm, field_for: Callable[[str], str] = str) -> Iterator[None]:
    """Catch an action's `ValidationError` and put each part by its field, or else on top.

    `field_for` is for a form whose fields have other names than the action's.
    """
    try:
        yield
    except ValidationError as error:
        for name, errors in errors_by_field(error).items():
            field = field_for(name)
            form.add_error(field if field in form.fields else None, ValidationError(errors))


@contextmanager
def errors_flashed(request: HttpRequest) -> Iterator[None]:
    """The same for a lone button, which has no form to show an error on."""
    try:
        yield
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))


def form_page(
    request: HttpRequest, template: str, context: Mapping[str, object]
) -> TemplateResponse:
    """A page with forms. A POST that worked has redirected, so here it is a 400."""
    status = 400 if request.method == "POST" else 200
    return TemplateResponse(request, template, dict(context), status=status)
