"""The table, its stream, a roll's own page, and the pages around them."""


def places(view):
    cast, get, post = view.cast, view.client.get, view.client.post
    yield "home", get("/")
    for name in ("campaign_home", "table", "table_display", "characters"):
        yield name, get(cast.url(name))
    yield (
        "opposed form",
        get(cast.url("table"), {"panel": "opposed"}, headers={"HX-Request": "true"}),
    )
    yield "sheet", get(cast.url("character", cast.vex.id))
    yield "session", get(cast.url("session", view.session.id))
    yield "stream", get(cast.url("table_stream"), {"after": view.cursor})
    yield "display's stream", get(cast.url("table_stream"), {"after": view.cursor, "display": ""})
    for index, roll_id in enumerate(view.roll_ids):
        yield f"roll {index}", get(cast.url("roll", roll_id))
        yield f"card {index}", get(cast.url("roll_card", roll_id))
    # Refusals can tell too. These change nothing for anyone.
    if not view.viewer.is_gm:
        yield "archive", get(cast.url("campaign_export"))
    yield (
        "bad Luck",
        post(
            cast.url("roll_luck", view.roll_ids[0]),
            {"luck": "0 none"},
            headers={"HX-Request": "true"},
        ),
    )
    yield "empty note", post(cast.url("roll_note", view.roll_ids[0]))
    yield "empty correction", post(cast.url("roll_correct", view.roll_ids[1]))
