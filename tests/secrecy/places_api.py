"""Every route in the API's schema, so that a new one is here as soon as it is published."""

from collections import defaultdict
from urllib.parse import urlencode
from uuid import UUID

from django.db import transaction

from rolls.models import RequestSide
from tests.api.calls import Caller
from tests.api.routes import operations
from tests.api.samples import sample_bodies
from tests.support.rolling import drawing

ALIKE_IN_BOTH_VERSIONS = (9, 9, 1, 2)  # Dice whose outcome the GM's numbers do not change.
# The other routes show no roll, so they are tried for one viewer only.
ABOUT_ROLLS = {"Rolls", "Amendments", "Requests", "Odds", "Statistics", "Events"}


def places(view):
    caller, ids = Caller(view.viewer), _ids(view)
    bodies = sample_bodies(view.cast.campaign.system, ids)
    for method, template, operation in operations():
        if view.viewer != view.cast.player and ABOUT_ROLLS.isdisjoint(operation["tags"]):
            continue
        name, path = operation["operationId"], template.format_map(ids).removeprefix("/api/v1")
        if method == "GET":
            yield name, caller.send(method, path)
        elif view.viewer.role == "player":  # Spectators cannot write, and GMs see all anyway.
            with transaction.atomic(), drawing(*ALIKE_IN_BOTH_VERSIONS):
                response = caller.send(method, path, bodies.get(name))
                transaction.set_rollback(True)
            yield name, response

    for index, roll_id in enumerate(view.roll_ids):
        yield f"roll {index}", caller.send("GET", f"rolls/{roll_id}/")
    queries = [
        *(("rolls/", {"q": word}) for word in view.words),
        ("rolls/", {"limit": 1}),
        ("rolls/", {"cursor": view.roll_ids[0]}),
        ("rolls/", {"character": view.cast.guard.id}),
        ("rolls/", {"opposed": "true", "success": "true"}),
        ("statistics/", {"character": view.cast.vex.id}),
        ("events/", {"after": view.cursor, "once": "true"}),
    ]
    for path, query in queries:
        yield f"{path} by {urlencode(query)}", caller.send("GET", f"{path}?{urlencode(query)}")
    view.viewer.user.tokens.all().delete()  # The next viewer's would get the same id.


def _ids(view):
    """What the evening has nothing of, such as a page, gets an id that leads nowhere."""
    asked = RequestSide.objects.filter(request=view.request_id).first()
    known = {
        "campaign_id": view.cast.campaign.id,
        "character_id": view.cast.vex.id,
        "member_id": view.cast.player.id,
        "session_id": view.session.id,
        "roll_id": view.roll_ids[1],
        "request_id": view.request_id,
        **({"side_id": asked.id} if asked else {}),
    }
    return defaultdict(lambda: str(UUID(int=0)), {name: str(each) for name, each in known.items()})
