from scenes.actions.posts import post_write
from tests.support.cast import client_of
from tests.support.html import HTMX, soup

LINE = "unread-line"


def say(member, text="Hello", **choices):
    return post_write(actor=member, text=text, **choices)


def chatter(member, count):
    return [say(member, f"Remark {number}") for number in range(count)]


def ids(*entries):
    return [f"{type(entry).__name__.lower()}-{entry.id}" for entry in entries]


def listed(response):
    """The ids of a page's entries, and of the unread line among them."""
    assert response.status_code == 200
    return [each["id"] for each in soup(response).select('[data-into="log"]')]


def entries(response):
    return [each for each in listed(response) if each != LINE]


def table_of(cast, member, **query):
    return client_of(member).get(cast.url("table"), query)


def log_of(cast, member, **query):
    return client_of(member).get(cast.url("log"), query)


def report(cast, member, **data):
    return client_of(member).post(cast.url("log_read"), data, headers=HTMX)
