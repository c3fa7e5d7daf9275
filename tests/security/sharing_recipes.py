"""Public links."""

from campaigns.actions.notes import page_create
from tests.pictures.support import add
from wiki.actions.public_links import page_publish


def make_public_link(cast, text):
    drawing = add(cast.gm)
    page = page_create(actor=cast.gm, title=f"{text} abroad", body=drawing.markdown(text))
    link = page_publish(actor=cast.gm, note_id=page.id)
    ids = {"link_id": link.id, "piece_id": page.id, "image_id": drawing.id}
    return ids | {"link_secret": link.secret}
