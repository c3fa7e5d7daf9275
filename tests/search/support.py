from tests.api.calls import Caller
from tests.support.cast import client_of


def search_page(member, query, **headers):
    return client_of(member).get(f"/c/{member.campaign_id}/search/", {"q": query}, headers=headers)


def found(member, query, limit=10):
    hits = Caller(member).results(f"search/?q={query}&limit={limit}")
    return [(hit["kind"], hit["title"]) for hit in hits]
