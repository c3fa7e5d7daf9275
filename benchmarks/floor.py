"""The baseline: a signed-in view that inserts one row and renders one line.

This is the benchmarks' URLconf. The floor comes first in it, so that only the product's own views
pay for being found among the product's routes.
"""

from typing import ClassVar

from django.db import models
from django.http import HttpResponse
from django.template import engines
from django.template.response import TemplateResponse
from django.urls import path

from accounts.policies import SignedInRequest, signed_in
from rollbook import urls

LINE = engines["django"].from_string("<p>{{ user }} wrote {{ row }}.</p>")


class Row(models.Model):
    text = models.TextField()

    objects: ClassVar[models.Manager["Row"]] = models.Manager()

    class Meta:
        app_label = "benchmarks"

    def __str__(self) -> str:
        return self.text


@signed_in
def floor(request: SignedInRequest) -> HttpResponse:
    return TemplateResponse(request, LINE, {"row": Row.objects.create(text=request.POST["text"])})


urlpatterns = [path("floor/", floor), *urls.urlpatterns]
