"""Two people, or two tabs, have one editor open."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from campaigns.actions.accounts import account_update
from campaigns.actions.campaigns import campaign_update
from campaigns.actions.characters import character_delete
from campaigns.actions.lists import trait_update
from campaigns.actions.notes import page_create, page_update
from campaigns.actions.plans import session_plan, session_reply, session_update
from campaigns.actions.sessions import session_start
from campaigns.models import Campaign, GameSession, Note
from tests.support.cast import client_of
from tests.support.html import form_data, soup, text
from tests.support.threads import race


class Tab:
    """An editor, as it was last loaded."""

    def __init__(self, who, url):
        self.client, self.url = client_of(who), url
        self.page = self.client.get(url)

    @property
    def data(self):
        return form_data(soup(self.page).select_one("form:has([name=shown])"))

    def save(self, **typed):
        """None unticks a box."""
        data = {name: value for name, value in (self.data | typed).items() if value is not None}
        self.page = self.client.post(self.url, data, follow=True)
        return self.page


@pytest.fixture
def planned(d100):
    return session_plan(actor=d100.gm, planned_for=timezone.now() + timedelta(days=3))[0]


def test_two_tabs_of_settings_keep_both_changes(two_d10):
    first, second = (Tab(two_d10.gm, two_d10.url("campaign_settings")) for _ in range(2))
    first.save(description="A heist")
    second.save(luck_enabled=None)
    assert Campaign.objects.values_list("description", "luck_enabled").get() == ("A heist", False)


def test_retitling_a_session_keeps_its_move_and_its_replies(d100, planned):
    first, second = (Tab(d100.gm, d100.url("session_edit", planned.id)) for _ in range(2))
    day = planned.planned_for.date() + timedelta(days=7)
    first.save(planned_for=f"{day}T20:00")
    session_reply(actor=d100.player, session_id=planned.id, answer="yes")
    second.save(title="The gate")
    session = GameSession.objects.get()
    assert (session.title, session.planned_for.date(), session.replies.count()) == (
        "The gate",
        day,
        2,
    )


def test_a_move_of_a_session_that_has_since_started_is_refused(d100, planned):
    tab = Tab(d100.gm, d100.url("session_edit", planned.id))
    session_start(actor=d100.gm, session_id=planned.id)
    assert "already started" in text(tab.save(planned_for="2030-01-01T20:00"), ".errorlist")


def test_renaming_a_skill_keeps_what_it_is_now_rolled_with(two_d10):
    tab = Tab(two_d10.gm, two_d10.url("trait_edit", "stealth"))
    trait_update(actor=two_d10.gm, key="stealth", uses=["strength"])
    tab.save(name="Sneaking")
    trait = Campaign.objects.get().traits.by_key["stealth"]
    assert (trait.name, trait.uses) == ("Sneaking", ("strength",))


def test_a_clash_shows_both_versions_and_the_rest_as_it_stands(d100):
    tab = Tab(d100.gm, d100.url("campaign_settings"))
    campaign_update(actor=d100.gm, name="Renamed", description="<i>Theirs</i>")

    told = tab.save(description="Mine")

    assert (text(told, "textarea"), text(told, ".errorlist pre")) == ("Mine", "<i>Theirs</i>")
    assert tab.data["name"] == ["Renamed"]
    campaign_update(actor=d100.gm, description="Theirs again")
    assert text(tab.save(), ".errorlist pre") == "Theirs again"
    tab.save()
    assert Campaign.objects.values_list("name", "description").get() == ("Renamed", "Mine")


def test_a_clash_is_worded_as_the_field_shows_it(d100, planned):
    tab = Tab(d100.gm, d100.url("session_edit", planned.id))
    theirs = planned.planned_for + timedelta(days=1)
    session_update(actor=d100.gm, session_id=planned.id, planned_for=theirs)
    told = tab.save(planned_for=f"{theirs.date() + timedelta(days=1)}T20:00")
    assert f"{theirs.day} {theirs:%b %Y, %H:%M}" in text(told, "#id_planned_for_error")


def test_another_error_does_not_use_up_the_guard(d100):
    tab = Tab(d100.gm, d100.url("campaign_settings"))
    campaign_update(actor=d100.gm, name="Theirs")
    assert "required" in text(tab.save(name=""), "#id_name_error")
    assert "“Theirs”" in text(tab.save(name="Mine"), "#id_name_error")


def test_saving_over_a_page_that_was_made_secret_keeps_it_secret(d100):
    page = page_create(actor=d100.gm, title="Mill", body="Old")
    tab = Tab(d100.gm, page.edit_url)
    page_update(actor=d100.gm, note_id=page.id, title="Lair", body="A wyvern", for_gms=True)

    assert tab.save(body="Older").status_code == 409
    tab.save(body="Older. A wyvern")

    saved = Note.objects.get()
    assert (saved.title, saved.body, saved.for_gms) == ("Lair", "Older. A wyvern", True)


def test_what_was_written_as_a_secret_is_not_saved_in_the_open(d100):
    page = page_create(actor=d100.gm, title="Mill", for_gms=True)
    idle, tab = (Tab(d100.gm, page.edit_url) for _ in range(2))
    page_update(actor=d100.gm, note_id=page.id, for_gms=False)
    idle.save()
    assert not Note.objects.get().for_gms
    assert "for GMs only again" in text(tab.save(body="A wyvern"), ".notice")
    assert Note.objects.get().for_gms


def test_nobody_publishes_a_secret_that_they_have_not_read(d100):
    page = page_create(actor=d100.gm, title="Mill", for_gms=True)
    tab = Tab(d100.gm, page.edit_url)
    page_update(actor=d100.gm, note_id=page.id, body="A wyvern")

    told = tab.save(for_gms=None)

    assert "it stays secret" in text(told, "#id_for_gms_error")
    assert (tab.data["body"], tab.data["for_gms"]) == (["A wyvern"], ["on"])
    tab.save(for_gms=None)
    assert not Note.objects.get().for_gms


def test_a_stale_revision_alone_does_not_publish_a_page(d100):
    page = page_create(actor=d100.gm, title="Mill")
    page_update(actor=d100.gm, note_id=page.id, for_gms=True)
    told = client_of(d100.gm).post(page.edit_url, {"title": "Mill", "revision": 1})
    assert (told.status_code, Note.objects.get().for_gms) == (409, True)


@pytest.mark.django_db(transaction=True)
def test_of_two_saves_of_one_field_at_once_the_second_is_told(d100):
    first, second = (Tab(d100.gm, d100.url("campaign_settings")) for _ in range(2))
    answers = race(lambda: first.save(name="First"), lambda: second.save(name="Second"))
    assert sorted(answer.status_code for answer in answers) == [200, 400]


@pytest.fixture
def rescued(d100):
    """The page that offers to keep notes on an NPC who was deleted while a GM wrote them."""
    tab = Tab(d100.gm, d100.url("gm_notes_edit", d100.guard.id))
    character_delete(actor=d100.gm, character_id=d100.guard.id)
    tab.url = soup(tab.save(body="A traitor")).select_one("form.panel")["action"]
    return tab


def test_rescued_notes_become_a_page_for_gms(rescued):
    rescued.save(title="The guard")
    assert Note.objects.values_list("body", "for_gms").get() == ("A traitor", True)


def test_rescued_text_outlives_a_refusal(rescued):
    assert rescued.save(title=" ").status_code == 400
    assert (rescued.data["body"], rescued.data["for_gms"]) == (["A traitor"], ["on"])


def test_a_program_still_clears_a_field_by_leaving_it_out(d100):
    account_update(user=d100.gm.user, display_name="Gail")
    client = client_of(d100.gm)
    client.post(reverse("account"), {"time_zone": "UTC"})
    client.post(d100.url("character_hand_over", d100.vex.id), {"csrfmiddlewaretoken": "token"})
    for row in d100.gm.user, d100.vex:
        row.refresh_from_db()
    assert (d100.gm.user.display_name, d100.vex.player) == ("", None)
