from django.urls import reverse

from tests.support.cast import client_of, token_of
from tests.support.html import soup, text


def test_reloading_a_new_token_makes_no_second_one(outsider):
    client, data = client_of(outsider), {"name": "Bot", "once": "key"}
    secret = soup(client.post(reverse("token_create"), data)).select_one("#to-copy")["value"]
    again = client.post(reverse("token_create"), data, follow=True)
    assert ("shown only once" in text(again), secret in again.text) == (True, False)
    assert outsider.tokens.count() == 1


def test_revoking_a_revoked_token_says_so(outsider):
    token_of(outsider)
    client, url = client_of(outsider), reverse("token_revoke", args=[outsider.tokens.get().id])
    headers = {"Origin": "http://testserver"}
    first, second = (client.post(url, {"once": key}, follow=True, headers=headers) for key in "ab")
    assert "is revoked" in text(first)
    assert "no longer here" in text(second)
    assert second.redirect_chain == [(reverse("account"), 302)]


def test_tokens_have_a_limit(outsider, monkeypatch):
    monkeypatch.setattr("campaigns.actions.tokens.MOST_TOKENS", 2)
    client = client_of(outsider)
    *_, page = (client.post(reverse("token_create"), {"name": name}) for name in "ABC")
    assert "at most 2 tokens" in text(page)
    assert soup(page).select_one("#tokens [name=name]")["value"] == "C"
    assert outsider.tokens.count() == 2
