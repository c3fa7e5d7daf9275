"""What there is to send: each route bare, each page's forms filled in, and the API's bodies."""

import json
from dataclasses import replace
from datetime import timedelta
from urllib.parse import urlsplit

from bs4 import BeautifulSoup, SoupStrainer
from django.urls import resolve
from django.utils import timezone

from tests.api.calls import roll_body
from tests.security.recipes import Recipe, recipes_for
from tests.security.routes import NAMED, ROUTES
from tests.security.visitor import Call, Visitor
from tests.support.cast import PASSWORD
from tests.support.rolling import SKILL

# It takes no input, and seconds to answer. tests/demo tries who may use it.
TOO_SLOW = {"demo_create"}
SOON = timezone.now().date() + timedelta(days=30)
SAMPLES = {
    "answer": "yes",
    "dice": "2d6",
    "kind": "skill",
    "notation": "2d6",
    "outcome": "success",
    "planned_for": f"{SOON}T19:00:00Z",
    "role": "spectator",
    "audience": "gm",
    "system": "d100",
    "value": "friendly",
}
SAMPLES_BY_TYPE = {
    "date": str(SOON),
    "datetime-local": f"{SOON}T19:00",
    "email": "vex@example.org",
    "number": "1",
    "password": PASSWORD,
    "time": "19:00",
}


def bare_calls(world):
    return [
        Call(route, method, arguments)
        for route in ROUTES
        for method in route.methods
        for arguments in world.choices(route)
        if route.name not in TOO_SLOW
    ]


def pages(world, visitor, only=None):
    """Each page that this visitor can open, as the call that opens it and the answer."""
    calls = [c for c in bare_calls(world) if c.method == "GET" and not c.route.api_class]
    table = Call(NAMED["table"], "GET", world.arguments)
    calls += [replace(table, data={"panel": panel}) for panel in world.others["panel"]]
    calls = [call for call in calls if only is None or call.route.name in only]
    return [(call, answer) for call in calls if (answer := visitor.send(call)).status == 200]


def form_calls(world, shown):
    """Each form on the `shown` pages of some visitors, once, with the first to be shown it.

    The first visitor also sends each recipe whose form they were not shown.
    """
    found, recipes = {}, recipes_for(world)
    for visitor, opened in shown.items():
        for page, answer in opened:
            html = answer.content if answer.is_html else ""
            forms = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("form"))("form")
            for call in (call for form in forms for call in _submissions(page, form)):
                if call.route.name not in TOO_SLOW:
                    found.setdefault((call.name, frozenset(call.data)), (visitor, call))
    calls, first = list(found.values()), next(iter(shown))
    on_pages = {call.name for visitor, call in calls if visitor is first}
    unshown = {c.name: c for c in reversed(bare_calls(world)) if not c.route.api_class}
    calls += [(first, unshown[n]) for n in recipes if n in unshown.keys() - on_pages]
    return [(visitor, recipes.get(c.name, Recipe()).applied_to(c)) for visitor, c in calls]


def _submissions(page, form):
    """One for each address that the form's buttons send it to. Any question gets a Yes."""
    data, offered = _filled_in(form)
    buttons = {}
    for button in form.select("button:not([type=button])"):
        buttons.setdefault(button.get("formaction") or form.get("action") or "", button)
    for address, button in buttons.items():
        match = resolve(urlsplit(address).path or page.route.path(page.arguments))
        route = NAMED[match.view_name]
        is_sent = button.get("name", "ask") != "ask"
        sent = data | ({button["name"]: button.get("value", "")} if is_sent else {})
        arguments = {name: match.kwargs[name] for name in route.parameters}
        yield Call(route, form.get("method", "get").upper(), arguments, sent, offered)


def _filled_in(form):
    data, offered = {}, {}
    for field in form.select("[name]:is(input, select, textarea):not([type=file])"):
        name, kind = field["name"], field.get("type")
        if field.name == "select" or kind in ("radio", "checkbox"):
            options = field.select("option") or [field]
            offered.setdefault(name, []).extend(each.get("value", "on") for each in options)
            chosen = [each for each in options if {"selected", "checked"} & set(each.attrs)]
            if chosen or name not in data:
                data[name] = (chosen or options)[0].get("value", "on")
        else:
            data[name] = field.get("value") or field.get_text().strip()
            is_needed = field.has_attr("required") or name in ("dice", "text")
            if is_needed and not data[name] and not field.has_attr("data-dice"):
                data[name] = SAMPLES_BY_TYPE.get(kind) or SAMPLES.get(name, "Ash")
    for key in ("csrfmiddlewaretoken", "once"):
        data.pop(key, None)
    return data, offered


def api_calls(world):
    """Each of the API's writes, with a value for whatever it says is required."""
    cast, gm = world.cast, Visitor(world.cast.gm)
    samples = {
        **SAMPLES,
        **roll_body(cast),
        "character": str(cast.vex.id),
        "counter": world.arguments["counter_key"],
        "player": str(cast.other_player.id),
        "rolls": [str(world.arguments["roll_id"])],
        "session": str(world.others["session_id"][0]),
        "traits": {"skill": SKILL[cast.campaign.system]},
    }
    calls, recipes = [], recipes_for(world)
    for call in bare_calls(world):
        if call.route.api_class and not call.is_safe:
            answer = gm.send(call)
            errors = json.loads(answer.content)["errors"] if answer.status == 400 else []
            data = {e["field"]: samples.get(e["field"], "Ash") for e in errors if e["field"]}
            filled = replace(call, data=roll_body(cast) if "sides" in data else data)
            has_recipe = call.name in recipes and call.arguments is world.arguments
            calls.append(recipes[call.name].applied_to(filled) if has_recipe else filled)
    return calls
