"""Walks every page, so that a new form that edits something cannot go unguarded."""

from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from django.db import transaction
from django.urls import resolve
from drf_spectacular.generators import SchemaGenerator

from bridges.actions.discord import webhook_set
from scenes.actions.initiative import initiative_set
from tests.api.calls import Caller
from tests.discord.stand_in import address
from tests.security.calls import pages
from tests.security.routes import ROUTES
from tests.security.visitor import Visitor
from tests.security.world import make_world
from tests.support.cast import client_of
from tests.support.html import form_data, soup

# These come filled with a suggestion, for something new or for one outright command.
NOT_EDITORS = {
    *("character_create", "npc_create", "saved_test_create", "page_create", "session_plan"),
    *("poll_create", "award_give", "page_show", "picture_show"),
    *("trait_create", "counter_create", "members", "member_remove"),
    *("table_submit", "table_scene", "roll_audience"),
    *("roll_apply", "roll_price", "roll_gift"),
    *("clock_create", "random_table_create", "random_tables", "random_table_roll"),
    *("fight_start", "conditions", "scene_modifiers", "help"),
    *("item_add", "stash_item_add", "item_move", "money_give", "stash_money_take"),
}
NOT_RENAMED = {
    "api:account": {"time_zone": "Asia/Tokyo"},
    "api:discord_webhook": {"posts_rolls": False},
    "api:member": {"role": "spectator"},
    "api:initiative": {"formula": "3d6"},
    "api:post": {"text": "Birch"},
    "api:notice_choices": {"by_email": True},
    "api:thread": {"text": "Birch"},
    "api:showing": {"is_on_display": False},
}
CONTROLS = "input[name]:not([type=hidden], [type=file], [type=password]), textarea, select"


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        world = make_world("2d10")
        webhook_set(actor=world.cast.gm, address=address(), site_url="http://rolls.test")
        # Its picks are saved only while it is a test.
        initiative_set(actor=world.cast.gm, method="test", picks={"skill": "brawl"})
        yield world
        transaction.set_rollback(True)


@pytest.fixture(scope="module")
def forms(world):
    """Each form that posts what is typed, by its route, with its page and its own address."""
    found = {}
    for call, answer in pages(world, Visitor(world.cast.gm)):
        page = call.route.path(call.arguments)
        html = BeautifulSoup(answer.content if answer.is_html else "", "html.parser")
        for form in html.select(f"form[method=post]:has({CONTROLS})"):
            action = urlsplit(form.get("action", "")).path or page
            found.setdefault(resolve(action).view_name, (page, action, form))
    return found


def is_filled(control):
    if control.get("type") in ("checkbox", "radio"):
        return control.has_attr("checked")
    if control.name == "select":
        return any(option["value"] for option in control.select("[selected]"))
    return bool(control.get("value") or control.text.strip())


def test_a_form_that_comes_filled_in_is_an_edit_form(db, forms):
    unguarded = {
        route
        for route, (_, _, form) in forms.items()
        if any(map(is_filled, form.select(CONTROLS))) and not form.select("[name=shown]")
    }
    assert unguarded <= NOT_EDITORS, f"Give an EditForm to {sorted(unguarded - NOT_EDITORS)}."


def other_values(form, control):
    """What else it could be set to. An empty list unticks a box."""
    name = control["name"]
    now = form_data(form).get(name, [])
    if control.get("type") == "checkbox":
        return [[] if now else ["on"]]
    if control.get("type") == "datetime-local":
        return [
            [f"{now[0][:-5]}{time}"] for time in ("04:01", "04:02", "04:03") if time not in now[0]
        ]
    options = control.select("option") or form.select(f'[type=radio][name="{name}"]')
    numbers = ["-2", "-3"] if name.endswith(".lowest") else ["2", "3", "4"]
    values = [option["value"] for option in options] or numbers
    return [[value] for value in values if value and [value] != now]


class Editor:
    def __init__(self, client, page, action, form):
        self.client, self.page, self.action, self.form = client, page, action, form

    def as_it_stands(self):
        forms = soup(self.client.get(self.page)).select("form:has([name=shown])")
        (form,) = (f for f in forms if f.get("action", self.page) == self.action)
        return form_data(form)["shown"]

    def save(self, **typed):
        """From the page as it was first opened."""
        data = form_data(self.form) | typed
        del data["once"]
        return self.client.post(self.action, data)

    def one_control_of_each_kind(self):
        controls = reversed(self.form.select(CONTROLS))
        return {(each.name, each.get("type")): each for each in controls}.values()


@pytest.fixture
def editors(db, world, forms):
    client = client_of(world.cast.gm)
    guarded = {name for name, (_, _, form) in forms.items() if form.select("[name=shown]")}
    return {name: Editor(client, *forms[name]) for name in sorted(guarded - NOT_EDITORS)}


def try_stale_saves(editor, control):
    """Someone else changes the control first. Says whether there was a value that they could."""
    name = control["name"]
    theirs, *others = other_values(editor.form, control) or [None]
    if theirs is None or editor.save(**{name: theirs}).status_code != 302:
        return False
    theirs_saved = editor.as_it_stands()
    editor.save()
    for mine in others[:1]:
        assert "Someone has just changed" in editor.save(**{name: mine}).text, (editor.action, name)
    assert editor.as_it_stands() == theirs_saved, (editor.action, name)
    return theirs_saved != form_data(editor.form)["shown"]


def test_a_stale_editor_undoes_nothing_and_is_told_of_a_clash(editors):
    tried = set()
    for route, editor in editors.items():
        for control in editor.one_control_of_each_kind():
            with transaction.atomic():
                if try_stale_saves(editor, control):
                    tried.add(route)
                transaction.set_rollback(True)
    assert tried == set(editors)


def test_no_browser_puts_old_text_back_into_an_editor(editors):
    for route, editor in editors.items():
        assert editor.form.select("script[src*=edits]"), route
        for control in editor.form.select(CONTROLS):
            if control.name != "textarea" or is_filled(control):
                assert control.get("autocomplete") == "off", (route, control["name"])


def test_a_patch_has_no_default_for_a_field_that_is_not_sent():
    schema = SchemaGenerator().get_schema(public=True)
    patches = [methods["patch"] for methods in schema["paths"].values() if "patch" in methods]
    assert patches
    for patch in patches:
        name = patch["requestBody"]["content"]["application/json"]["schema"]["$ref"].split("/")[-1]
        fields = schema["components"]["schemas"][name]["properties"]
        assert not [field for field in fields if "default" in fields[field]], name


def test_a_patch_changes_only_the_fields_that_it_sends(db, world):
    api = Caller(world.cast.gm)
    for route in ROUTES:
        if {"GET", "PATCH"} <= set(route.methods):
            path = route.path(world.arguments).removeprefix("/api/v1")
            before = api.send("GET", path).json()
            renamed = {"name" if "name" in before else "title": "Birch"}
            sent = NOT_RENAMED.get(route.name, renamed)
            answer = api.send("PATCH", path, sent)
            assert answer.status_code == 200, (route.name, answer.text)
            after = api.send("GET", path).json()
            changed = {name for name in before if before[name] != after[name]}
            assert changed >= set(sent), route.name
            assert changed <= {*sent, "title", "revision", "updated_at", "edited_at"}, route.name
