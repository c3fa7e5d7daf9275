"""Reading posts off the table, as a member would."""

from bs4 import BeautifulSoup

from scenes.actions.posts import post_write
from tests.support.cast import client_of
from tests.support.html import soup
from tests.support.rolling import drawing


def post_with(actor, text, *dice, **fields):
    with drawing(*dice):
        return post_write(actor=actor, text=text, **fields)


def rolls_of(post):
    return [each.roll for each in post.rolls.order_by("position")]


def card_of(cast, viewer, post, page="table"):
    return soup(client_of(viewer).get(cast.url(page))).find(id=f"post-{post.id}")


def words(node):
    return " ".join(node.get_text().split())


def chips(node, within=".post-text"):
    return [words(each) for each in node.select(f"{within} .roll-chip")]


def streamed(cast, viewer, after):
    """The pieces that the table's stream has for them."""
    lines = client_of(viewer).get(cast.url("table_stream"), {"after": after}).text.splitlines()
    data = (line.removeprefix("data:") for line in lines if line.startswith("data:"))
    return BeautifulSoup("\n".join(data), "html.parser")
