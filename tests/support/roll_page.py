from tests.support.cast import client_of
from tests.support.html import form_data, soup


class Page:
    """A roll's page as one member has it open."""

    def __init__(self, viewer, made):
        self.client, self.url = client_of(viewer), made.get_absolute_url()
        self.response = self.client.get(self.url)

    def send(self, verb, changes=None):
        form = soup(self.response).select_one(f'form[action="{self.url}{verb}/"]')
        data = form_data(form) | (changes or {})
        self.response = self.client.post(form["action"], data, follow=True)
        return self.response
