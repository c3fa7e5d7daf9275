"""The history, the session record and their downloads."""

from functools import partial

from django.urls import reverse

from rolls.history.filters import RollFilter
from tests.support.html import HTMX

RECORDS = ("session_record", "session_record_md")
DOWNLOADS = ("history_xlsx", "history_csv", "history_jsonl")


def places(view):
    cast, history = view.cast, view.cast.url("history")
    record = cast.url("session_record", view.session.id)

    def get(*arguments, **options):
        return partial(view.client.get, *arguments, **options)

    for name in ("history", *DOWNLOADS):
        yield name, get(cast.url(name))
        yield f"my_{name}", get(reverse(f"my_{name}"))
    for name in RECORDS:
        yield name, get(cast.url(name, view.session.id))
    for name, url in handouts(view).items():
        yield name, get(url, {"for": "players", "session": view.session.id})
    yield "search", get(history, {"q": view.words[0]}, headers=HTMX)
    yield "search of the log", get(view.cast.url("log"), {"q": view.words[0]})
    yield "unknown NPC", get(history, {"character": cast.guard.id})
    for audience, secret in view.secrets.items():
        yield f"{audience} cursor", get(history, {"cursor": secret.roll_ids[1]})
        yield f"{audience} record's cursor", get(record, {"cursor": secret.roll_ids[1]})
    for name, value in dict.fromkeys(_every_filter(view)):
        yield f"{name}={value}", partial(_matches, view.viewer, {name: value})


def handouts(view):
    """What has a players' version."""
    urls = {name: view.cast.url(name, view.session.id) for name in RECORDS}
    urls |= {name: view.cast.url(name) for name in DOWNLOADS}
    for audience, secret in view.secrets.items():
        urls[f"{audience} card"] = view.cast.url("roll_card", secret.roll_ids[1])
    return {f"players’ {name}": url for name, url in urls.items()}


def _matches(viewer, query):
    return str(list(RollFilter(query, viewer=viewer).qs.values_list("id", flat=True))).encode()


def _every_filter(view):
    """Each choice that the form offers, and searches both long and short."""
    for word in view.words:
        yield from (("q", word), ("q", word[:2]))
    for name, field in RollFilter(viewer=view.viewer).form.fields.items():
        yield from ((name, value) for value, _ in getattr(field, "choices", ()) if value)
