"""Which actions a view calls, found by following the names in its code.

The search never enters an action, so an inner step of one is not reached. Where it has to guess,
it finds too much for a page and too little for the API, so that a wrong guess fails a test.
"""

import gc
import inspect
from types import CodeType, FunctionType, ModuleType

from accounts.registries import Registry
from campaigns.spreadsheets.importing import Plan
from rollbook.archive.importing import import_start
from rollbook.archive.views import archive_response

APPS = {"accounts", "bridges", "campaigns", "rollbook", "rolls", "scenes", "wiki"}
OUTSIDE_THE_PACKAGES = {archive_response, import_start, Plan.carry_out}
WHO_ACTS = {"actor", "owner", "user"}
# These hold the inner steps of starting a task, and of `Plan.carry_out`.
INNER_STEPS = "accounts.tasks.running", "campaigns.spreadsheets."


def is_action(thing):
    """It takes keywords, or first whoever acts. A helper beside it, such as a label, does not."""
    if not isinstance(thing, FunctionType):
        return False
    is_public = thing.__qualname__.isidentifier() and not thing.__name__.startswith("_")
    if not (is_public and "actions" in thing.__module__.split(".")):
        return thing in OUTSIDE_THE_PACKAGES
    first = next(iter(inspect.signature(thing).parameters.values()), None)
    return first is not None and (first.kind is first.KEYWORD_ONLY or first.name in WHO_ACTS)


def of_a_page(view, *arguments):
    """Through any of the site's code, and every method of a class, since Django calls some."""
    return _search([view, *arguments], reads=_is_outer, every_method=True)


def of_an_operation(view_class, method):
    """Only those that the API's own code names, in this handler or in a helper that it names."""
    handler = getattr(view_class, method)
    return _search([handler, view_class], reads=_is_api, every_method=False)


def _is_outer(module):
    return not module.startswith(INNER_STEPS)


def _is_api(module):
    return "api" in module.split(".")


def _search(pending, *, reads, every_method):
    actions, names, seen, namespaces = set(), set(), {}, []
    while pending:
        thing = pending.pop()
        if id(thing) not in seen:
            seen[id(thing)], module = thing, _module_of(thing)
            package = module.partition(".")[0]
            if is_action(thing):
                actions.add(thing)
            elif isinstance(thing, FunctionType):
                pending += thing.__closure__ or ()  # A decorator keeps its function there.
                if package in APPS and reads(module):
                    used = set(_names_in(thing.__code__))
                    pending += [thing.__globals__.get(name) for name in used]
                    names |= used
            elif isinstance(thing, type | ModuleType):
                if package in APPS:
                    namespaces.append(thing)
                    pending += getattr(thing, "__bases__", ())
            elif package in {*APPS, "builtins", "functools"} and not isinstance(thing, Registry):
                pending += gc.get_referents(thing)  # Such as a dict of forms, or a partial.
        if not pending:
            pending += [
                member
                for namespace in namespaces
                for name, member in vars(namespace).items()
                if id(member) not in seen
                if name in names or (every_method and isinstance(namespace, type))
            ]
    return actions


def _module_of(thing):
    if isinstance(thing, FunctionType):
        return thing.__globals__["__name__"]  # `wraps` changes its `__module__`.
    if isinstance(thing, ModuleType):
        return thing.__name__
    return (thing if isinstance(thing, type) else type(thing)).__module__


def _names_in(code):
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)
