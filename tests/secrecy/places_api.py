"""Every route in the API's schema, so that a new one is here as soon as it is published."""

from collections import defaultdict
from functools import partial
from urllib.parse import urlencode
from uuid import UUID

from django.db import transaction

from rolls.models import RequestSide
from tests.api.calls import Caller
from tests.api.routes import operations
from tests.api.samples import sample_bodies
from tests.secrecy.evening import GAMES
from tests.support.rolling import drawing

# The other routes show no roll, so they are tried for one viewer only.
ABOUT_ROLLS = {"Rolls", "Amendments", "Requests", "Odds", "Statistics", "Events"}
ABOUT_ROLLS |= {"Free dice", "Formulas", "Log", "History", "Session record"}
ABOUT_ROLLS |= {"Recap outline", "Unread"}


def places(view):
    caller, calls = Caller(view.viewer), {}
    dice = GAMES[view.cast.campaign.system].alike_dice
    # Most calls name no secret, and so are the same for each.
    for audience, secret in view.secrets.items():
        for name, method, path, body in _calls(view, secret):
            fetch = partial(_send, caller, dice, method, path, body)
            calls.setdefault((method, path, repr(body)), (f"{audience} {name}", fetch))
    yield from calls.values()
    view.viewer.user.tokens.all().delete()  # The next viewer's would get the same id.


def _calls(view, secret):
    ids = _ids(view, secret)
    bodies = sample_bodies(view.cast.campaign.system, ids)
    for method, template, operation in operations():
        if view.viewer != view.cast.player and ABOUT_ROLLS.isdisjoint(operation["tags"]):
            continue
        name, path = operation["operationId"], template.format_map(ids).removeprefix("/api/v1")
        # Spectators cannot write, and GMs see all anyway.
        if method == "GET" or view.viewer.role == "player":
            yield name, method, path, bodies.get(name)

    for index, roll_id in enumerate(secret.roll_ids):
        yield f"roll {index}", "GET", f"rolls/{roll_id}/", None
    queries = [
        *(("rolls/", {"q": word}) for word in view.words),
        ("rolls/", {"limit": 1}),
        ("rolls/", {"cursor": secret.roll_ids[0]}),
        ("rolls/", {"character": view.cast.guard.id}),
        ("rolls/", {"opposed": "true", "success": "true"}),
        *(("/history/", {"q": word}) for word in view.words),
        ("/history/", {"cursor": secret.roll_ids[0]}),
        ("requests/", {"state": "all"}),
        ("requests/", {"state": "answered", "limit": 1}),
        ("requests/", {"state": "all", "cursor": secret.request_id}),
        (f"sessions/{view.session.id}/record/", {"for": "players"}),
        (f"sessions/{view.session.id}/record/", {"cursor": secret.roll_ids[0]}),
        ("formulas/recent/", {"character": view.cast.vex.id}),
        ("statistics/", {"character": view.cast.vex.id}),
        ("events/", {"after": view.cursor, "once": "true"}),
    ]
    for path, query in queries:
        yield f"{path} by {urlencode(query)}", "GET", f"{path}?{urlencode(query)}", None


def _send(caller, dice, method, path, body):
    if method == "GET":
        return caller.send(method, path)
    with transaction.atomic(), drawing(*dice):
        response = caller.send(method, path, body)
        transaction.set_rollback(True)
    return response


def _ids(view, secret):
    """What the evening has nothing of, such as a page, gets an id that leads nowhere."""
    asked = RequestSide.objects.filter(request=secret.request_id).first()
    known = {
        "campaign_id": view.cast.campaign.id,
        "character_id": view.cast.vex.id,
        "member_id": view.cast.player.id,
        "session_id": view.session.id,
        "roll_id": secret.roll_ids[1],
        "request_id": secret.request_id,
        **({"side_id": asked.id} if asked else {}),
    }
    return defaultdict(lambda: str(UUID(int=0)), {name: str(each) for name, each in known.items()})
