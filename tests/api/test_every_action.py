"""Whatever a page can do, a program can. `reach` works out who calls what."""

import sys
from functools import cache

from campaigns.actions.long_merges import merge_start
from campaigns.actions.merging import member_merge
from campaigns.api.members import MemberMerge
from scenes.actions.fights import fight_end
from tests.api import reach
from tests.security.routes import NAMED, ROUTES

WITHOUT_A_ROUTE = {
    "A token comes from an account, so making one comes first": {
        "account_sign_up",
        "invite_sign_up",
        "owner_create",
    },
    "It takes the password or sets it, and a token must not take its account over": {
        "account_delete",
        "account_revoke_keys",
        "password_change",
        "password_link_send",
        "password_set",
    },
    "A link to a Discord account would be a way in that outlives the token": {
        "discord_code_create",
    },
    "Only the site's owner may, and a token never carries the owner's powers": {
        "account_set_active",
        "backup_start",
        "demo_start",
        "password_link_create",
        "sign_up_set_open",
    },
}
EXCUSED = set().union(*WITHOUT_A_ROUTE.values())


def actions_of(route):
    if not route.api_class:
        return reach.of_a_page(route.view, route.defaults)
    return set().union(*(reach.of_an_operation(route.api_class, m.lower()) for m in route.methods))


@cache
def actions_by_route():
    return {route.name: actions_of(route) for route in ROUTES}


def faults(by_route, excused):
    of_pages, of_the_api = set(), set()
    for name, actions in by_route.items():
        (of_the_api if NAMED[name].api_class else of_pages).update(actions)
    page_only = {action.__name__ for action in of_pages - of_the_api}
    return [
        *(f"{name} has no route in the API." for name in sorted(page_only - excused)),
        *(f"{name} needs no excuse. Take it off the list." for name in sorted(excused - page_only)),
    ]


def test_every_action_that_a_page_can_call_has_a_route():
    assert faults(actions_by_route(), EXCUSED) == []


def test_an_action_that_only_a_page_calls_is_named():
    by_route = {**actions_by_route(), "api:clock_move": set()}
    assert faults(by_route, EXCUSED) == ["clock_move has no route in the API."]


def test_an_excuse_that_is_no_longer_needed_is_named():
    assert faults(actions_by_route(), EXCUSED | {"clock_move", "long_gone"}) == [
        "clock_move needs no excuse. Take it off the list.",
        "long_gone needs no excuse. Take it off the list.",
    ]


def test_an_inner_step_of_another_action_does_not_count():
    """Rolling initiative makes rolls, and the task of a long merge calls `member_merge`."""
    assert {each.__name__ for each in actions_by_route()["api:fight_roll"]} == {"initiative_roll"}
    assert actions_by_route()["api:member_merge_start"] == {merge_start}
    assert actions_by_route()["api:task"] == set()


def test_an_action_that_a_module_merely_imports_does_not_count():
    assert reach.of_an_operation(MemberMerge, "post") == {member_merge}
    assert reach.of_an_operation(NAMED["api:fight"].api_class, "get") == set()
    assert reach.of_an_operation(NAMED["api:fight"].api_class, "delete") == {fight_end}


def test_the_search_finds_every_action_that_a_module_of_pages_imports():
    """So a new way of calling one cannot hide it."""
    pages = [route for route in ROUTES if not route.api_class]
    modules = {route.view.__module__ for route in pages}
    modules |= {name for name in sys.modules if "forms" in name.split(".")}
    imported = {
        each
        for name in modules
        for each in vars(sys.modules[name]).values()
        if reach.is_action(each)
    }
    assert len(imported) > 100
    assert imported - set().union(*(actions_by_route()[route.name] for route in pages)) == set()
