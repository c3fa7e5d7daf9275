from urllib.parse import parse_qs, urlsplit

from bs4 import BeautifulSoup
from django.test import Client

from campaigns.actions.notes import page_create, page_update
from campaigns.rendering import html_for
from tests.support.cast import client_of, token_of
from tests.support.html import soup
from wiki.links.names import kind_of


def write(actor, title, body="", **more):
    return page_create(actor=actor, title=title, body=body, **more)


def change(actor, page, **changes):
    return page_update(actor=actor, note_id=page.id, **changes)


def links_in(html):
    """Each link's words, and its address. One that offers to create a page gives `+Title`."""

    def address(link):
        if "missing" not in link["class"]:
            return link["href"]
        return link.get("href") and "+" + parse_qs(urlsplit(link["href"]).query)["title"][0]

    found = BeautifulSoup(html, "html.parser").select(".wiki-link")
    return [(link.text, address(link)) for link in found]


def leads(viewer, note):
    note.refresh_from_db()
    return [address for _, address in links_in(html_for(viewer, note))]


def urls(*things):
    return [each.get_absolute_url() for each in things]


def backlinks_of(viewer, thing):
    page = soup(client_of(viewer).get(thing.get_absolute_url()))
    return [link.text for link in page.select("#backlinks a")]


def suggested(cast, viewer, query):
    return client_of(viewer).get(cast.url("link_suggestions"), {"q": query}).json()


def api_backlinks(cast, viewer, thing, **query):
    return Client().get(
        cast.url(f"api:{kind_of(thing)}_backlinks", thing.id),
        query,
        headers={"Authorization": f"Token {token_of(viewer)}"},
    )
