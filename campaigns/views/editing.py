from functools import wraps

from django.db import transaction
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404

from campaigns.actions.locking import read_rules_ahead
from campaigns.models import Campaign, Member
from campaigns.policies import View


def saves_in_turn(view: View) -> View:
    """For a view with an `EditForm`: nothing may change between its comparing and its saving."""

    @wraps(view)
    def in_turn(request: HttpRequest, viewer: Member, **kwargs: object) -> HttpResponseBase:
        if request.method != "POST":
            return view(request, viewer, **kwargs)
        read_rules_ahead(viewer.campaign)
        with transaction.atomic():
            campaigns = Campaign.objects.select_for_update(no_key=True)
            viewer.campaign = get_object_or_404(campaigns, id=viewer.campaign_id)
            return view(request, viewer, **kwargs)

    return in_turn
