from pathlib import Path

from campaigns.actions.rulebooks import rulebook_save
from campaigns.models import Campaign
from engine.rulebooks import tidy
from tests.support.cast import client_of
from tests.support.html import HTMX, form_data, soup

LANTERN_STREET = (Path(__file__).parents[1] / "engine/rulebooks/lantern_street.toml").read_text()
CLEAN = "Action: Clean if Best is at least Difficulty + …"


def fresh(cast):
    return Campaign.objects.get(id=cast.campaign.id)


def changed(text, *pairs):
    """`changed(text, "old", "new", "old", "new")`, each of which must be there."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def save(cast, *pairs):
    """Change the rulebook in play."""
    saved = rulebook_save(actor=cast.gm, text=changed(fresh(cast).rulebook.text, *pairs))
    cast.campaign.refresh_from_db()
    return saved


class Tab:
    """The editor in a browser without script."""

    def __init__(self, cast, name="rulebook_edit", query=""):
        self.cast, self.client = cast, client_of(cast.gm)
        self.show(self.client.get(cast.url(name) + query))

    def show(self, response):
        self.response, self.form = response, soup(response).select_one("#editor")
        self.data = {name: tidy(values[0]) for name, values in form_data(self.form).items()}
        return response

    def name_of(self, field):
        """A field's name, or for a threshold its label."""
        labelled = self.form.find("input", attrs={"aria-label": field})
        name = labelled["name"] if labelled else field
        assert name in self.data, [
            each.get("aria-label") for each in self.form.select(".rule input")
        ]
        return name

    def __getitem__(self, field):
        return self.data[self.name_of(field)]

    def __setitem__(self, field, value):
        self.data[self.name_of(field)] = value

    def sent(self):
        return {name: value.replace("\n", "\r\n") for name, value in self.data.items()}

    def press(self, label):
        (button,) = (each for each in self.form("button") if each.text.strip() == label)
        own = {button["name"]: button["value"]} if button.get("name") else {}
        address = button.get("formaction", self.form["action"])
        return self.show(self.client.post(address, self.sent() | own, follow=True))

    def preview(self, **more):
        """What script asks for after each edit."""
        return self.client.post(self.cast.url("rulebook_preview"), self.sent() | more, headers=HTMX)
