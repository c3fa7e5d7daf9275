from django.test import Client

from campaigns.actions.notes import page_create
from campaigns.actions.sessions import session_start
from tests.support.html import soup
from wiki.actions.public_links import page_publish, session_publish


def public_page(cast, body="The wheel is still.", title="Old Mill"):
    page = page_create(actor=cast.gm, title=title, body=body)
    return page_publish(actor=cast.gm, note_id=page.id)


def public_record(cast):
    session = session_start(actor=cast.gm, title="The flood")
    return session_publish(actor=cast.gm, session_id=session.id)


def visit(link, query=""):
    return Client().get(link.get_absolute_url() + query)


def images_of(link):
    return [image["src"] for image in soup(visit(link)).select("img")]


def status_of(address):
    return Client().get(address).status_code


def rename(member, name):
    member.name = name
    member.save(update_fields=["name"])
