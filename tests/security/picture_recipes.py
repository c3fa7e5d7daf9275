"""Pictures, and showing things to the table."""

from functools import partial

from campaigns.actions.notes import page_create
from tests.pictures.support import add
from tests.support.cast import picture
from wiki.actions.showings import picture_show, showing_update


def make_pictures(cast, text):
    drawing = add(cast.gm)
    page_create(actor=cast.gm, title="Gallery", body=drawing.markdown(text))
    showing = picture_show(actor=cast.gm, picture_id=drawing.id, caption=text)
    return {"picture_id": drawing.id, "showing_id": showing.id}


def of_pictures(world):
    from tests.security.recipes import Recipe

    showing = {"actor": world.cast.gm, "showing_id": world.arguments["showing_id"]}
    upload = Recipe(files={"picture": ("map.png", picture().read())})
    return {
        "POST picture_add": upload,
        "POST api:pictures": upload,
        "POST page_show": Recipe({"to": "everyone", "open_page": "on"}),
        "POST api:page_show": Recipe({"open_page": True}),
        "POST picture_show": Recipe({"to": "everyone"}),
        "POST showing_put_up": Recipe(
            prepare=partial(showing_update, **showing, is_on_display=False)
        ),
        "PATCH api:showing": Recipe({"is_on_display": False}),
    }
