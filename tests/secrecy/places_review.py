"""The history, the session record and their downloads."""

from django.urls import reverse

from rolls.history.filters import RollFilter
from tests.support.html import HTMX


def places(view):
    cast, get = view.cast, view.client.get
    for name in ("history", "history_csv", "history_jsonl"):
        yield name, get(cast.url(name))
        yield f"my_{name}", get(reverse(f"my_{name}"))
    for name in ("session_record", "session_record_md"):
        yield name, get(cast.url(name, view.session.id))
    yield "search", get(cast.url("history"), {"q": view.words[0]}, headers=HTMX)
    yield "unknown NPC", get(cast.url("history"), {"character": cast.guard.id})
    yield "cursor", get(cast.url("history"), {"cursor": view.roll_ids[1]})
    for name, value in _every_filter(view):
        matches = RollFilter({name: value}, viewer=view.viewer).qs.values_list("id", flat=True)
        yield f"{name}={value}", str(list(matches)).encode()


def _every_filter(view):
    """Each choice that the form offers, and searches both long and short."""
    for word in view.words:
        yield from (("q", word), ("q", word[:2]))
    for name, field in RollFilter(viewer=view.viewer).form.fields.items():
        yield from ((name, value) for value, _ in getattr(field, "choices", ()) if value)
