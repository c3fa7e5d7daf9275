"""Policies for the views under `c/<campaign_id>/`. They take `(request, viewer, …)`."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.http import HttpResponseBase
from django.template.response import TemplateResponse

from accounts.policies import SignedInRequest, declare
from campaigns.access.members import get_viewer
from campaigns.access.roles import require_gm

View = Callable[..., HttpResponseBase]


def members_only(view: View) -> View:
    return declare("member", _with_viewer(view, gm=False))


def gms_only(view: View) -> View:
    return declare("gm", _with_viewer(view, gm=True))


def _with_viewer(view: View, *, gm: bool) -> View:
    @wraps(view)
    def checked(request: SignedInRequest, campaign_id: UUID, **kwargs: object) -> HttpResponseBase:
        viewer = get_viewer(request.user, campaign_id)
        if gm:
            require_gm(viewer)
        response = view(request, viewer, **kwargs)
        if isinstance(response, TemplateResponse):
            shared = {"viewer": viewer, "campaign": viewer.campaign}
            response.context_data = shared | (response.context_data or {})
        return response

    return checked
