"""Whom django-axes counts a wrong password against, and a limit on trying many names."""

from ipaddress import ip_network

from axes.attempts import get_cool_off_threshold
from axes.handlers.database import AxesDatabaseHandler
from axes.models import AccessAttempt
from django.http import HttpRequest

from accounts.devices import has_signed_in_here
from accounts.guessing import household_of
from accounts.models import NAME_LENGTH

Credentials = dict[str, str] | None

MOST_NAMES = 15
# One customer may hold a whole /48, and so may a mobile network's many.
MOST_NAMES_IN_A_48 = 4 * MOST_NAMES


def attempted_name(request: HttpRequest, credentials: Credentials) -> str:
    """The name that failed sign-ins count against. Its owner's devices have a count apart."""
    name = _typed_name(request, credentials)
    # No typed name has this ending, since those are in capitals.
    return f"{name} on a known device" if has_signed_in_here(request, name) else name


def attempting_address(request: HttpRequest) -> str:
    return str(household_of(request).network_address)


class Handler(AxesDatabaseHandler):
    def is_locked(self, request: HttpRequest, credentials: Credentials = None) -> bool:
        if super().is_locked(request, credentials):
            return True
        is_known = has_signed_in_here(request, _typed_name(request, credentials))
        return not is_known and _has_tried_many_names(request)


def _typed_name(request: HttpRequest, credentials: Credentials) -> str:
    """Signing in ignores case, so this does too."""
    name = (credentials or request.POST).get("username") or ""
    return name.replace("\0", "").strip().upper()[:NAME_LENGTH]


def _has_tried_many_names(request: HttpRequest) -> bool:
    """Names, not tries, so a household may fumble. Signing in clears only one's own name."""
    household = household_of(request)
    limits = {household: MOST_NAMES}
    if household.version == 6:
        limits[ip_network((household.network_address, 48), strict=False)] = MOST_NAMES_IN_A_48
    recent = AccessAttempt.objects.filter(attempt_time__gte=get_cool_off_threshold(request))
    tried = recent.values("username", "ip_address").distinct()
    return any(
        tried.filter(ip_address__range=(str(network[0]), str(network[-1]))).count() >= most
        for network, most in limits.items()
    )
