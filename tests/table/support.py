"""Rulebook campaigns, and sending their forms as a browser without script would."""

from pathlib import Path

from campaigns.actions.rulebooks import rulebook_save
from tests.support.cast import client_of, make_cast
from tests.support.html import form_data, soup

ODD = (Path(__file__).parent / "odd.toml").read_text()
LANTERN_STREET = (Path(__file__).parents[1] / "engine/rulebooks/lantern_street.toml").read_text()
BOOKS = {"odd": ODD, "lantern": LANTERN_STREET}


def cast_in(game):
    return make_cast("rulebook", rulebook=BOOKS[game]) if game in BOOKS else make_cast(game)


def edit_rules(cast, *replacements):
    """Each is a pair of the old text and the new."""
    cast.campaign.refresh_from_db()
    text = cast.campaign.rulebook.text
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    rulebook_save(actor=cast.gm, text=text)
    cast.campaign.refresh_from_db()


def give(character, **values):
    character.values = {key: {"value": value} for key, value in values.items()}
    character.save()


class Form:
    """One form of a page. `send` gives the form that comes back, or None after a redirect."""

    def __init__(self, client, response, selector):
        self.client, self.response, self.selector = client, response, selector
        self.element = soup(response).select_one(selector)
        self.data = form_data(self.element)

    @classmethod
    def at(cls, who, address, selector="#panel-form"):
        client = client_of(who)
        return cls(client, client.get(address), selector)

    def __getitem__(self, name):
        return self.data[name][0]

    @property
    def errors(self):
        return [each.get_text(" ", strip=True) for each in self.element.select(".errorlist")]

    def post(self, changes=(), **options):
        action = self.element.get("action") or self.response.request["PATH_INFO"]
        return self.client.post(action, self.data | dict(changes), **options)

    def send(self, changes=()):
        response = self.post(changes)
        return None if response.status_code == 302 else Form(self.client, response, self.selector)


def tab(cast, who, name="roll", query=""):
    return Form.at(who, f"{cast.url('table')}?panel={name}{query}")
