"""The schema, and a page to browse it. They describe the product and no campaign."""

from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation

from accounts.policies import public

schema = public(
    SpectacularAPIView.as_view(
        authentication_classes=[], content_negotiation_class=DefaultContentNegotiation
    )
)


@public
@require_safe
def reference(request: HttpRequest) -> TemplateResponse:
    return TemplateResponse(request, "api/reference.html")
