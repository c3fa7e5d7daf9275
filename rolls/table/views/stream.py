from functools import partial

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from accounts.access import is_signed_in
from accounts.policies import SignedInRequest
from campaigns.models import Member
from campaigns.policies import members_only
from rolls.live import frames
from rolls.live.delivery import standing
from rolls.live.streams import open_stream, stream_response


@members_only
@require_safe
def table_stream(request: SignedInRequest, viewer: Member) -> HttpResponse:
    if request.GET.get("as", standing(viewer)) != standing(viewer):
        return stream_response(frames.RELOAD)
    return open_stream(
        request,
        request.user,
        viewer,
        format="html",
        still_valid=partial(is_signed_in, request.session.session_key),
        as_onlooker="display" in request.GET,
    )
