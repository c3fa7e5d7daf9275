"""The table, its stream, a roll's own page, and the pages around them."""

from functools import partial

from rolls.models import RequestSide
from tests.support.html import HTMX


def places(view):
    cast = view.cast

    def get(name, *arguments, headers=None, **query):
        return partial(view.client.get, cast.url(name, *arguments), query, headers=headers)

    def post(name, roll_id, headers=None, **data):
        return partial(view.client.post, cast.url(name, roll_id), data, headers=headers)

    yield "home", partial(view.client.get, "/")
    for name in ("campaign_home", "table", "table_display", "characters", "random_tables"):
        yield name, get(name)
    yield "log", get("log")
    yield "unread line", get("log_unread")
    yield "open requests", get("open_requests")
    yield "own requests", get("open_requests", mine="")
    yield "display's requests", get("open_requests", display="")
    yield "opposed form", get("table", panel="opposed", headers=HTMX)
    yield "dice form", get("table", panel="dice", headers=HTMX)
    yield "NPC's formulas", get("dice_formulas", character=cast.guard.id)
    yield "NPC's reading", get("dice_reading", dice="d1+@Wits", character=cast.guard.id)
    yield "sheet", get("character", cast.vex.id)
    yield "session", get("session", view.session.id)
    yield "stream", get("table_stream", after=view.cursor)
    yield "display's stream", get("table_stream", after=view.cursor, display="")
    if not view.viewer.is_gm:
        yield "archive", get("campaign_export")
    for audience, secret in view.secrets.items():
        for index, roll_id in enumerate(secret.roll_ids):
            yield f"{audience} roll {index}", get("roll", roll_id)
            yield f"{audience} card {index}", get("roll_card", roll_id)
        yield f"{audience} roll in the log", get("log", at=secret.roll_ids[0])
        yield f"{audience} request", get("whole_request", secret.request_id)
        yield f"{audience} request on display", get("whole_request", secret.request_id, display="")
        asked = RequestSide.objects.filter(request=secret.request_id).first()
        side_id = asked.id if asked else secret.request_id
        yield f"{audience} prompt's odds", get("request_odds", secret.request_id, side_id)
        # Refusals can tell too. These change nothing for anyone.
        alone, contest, _ = secret.roll_ids
        yield f"{audience} bad Luck", post("roll_luck", alone, luck="0 none", headers=HTMX)
        yield f"{audience} empty note", post("roll_note", alone)
        yield f"{audience} empty correction", post("roll_correct", contest)
