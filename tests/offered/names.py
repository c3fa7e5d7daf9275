"""The Python names that this checkout offers, and a description of each that can be kept."""

import ast
import inspect
import pkgutil
from enum import Enum, EnumType
from importlib import import_module
from pathlib import Path

from django.apps import apps
from django.db.models import Model

from rollbook.moves import MOVES

OWN_APPS = ("accounts", "campaigns", "rolls", "wiki", "scenes", "bridges")


def offered_modules():
    packages = ["engine", "campaigns.systems"]
    for app in filter(apps.is_installed, OWN_APPS):
        packages += [f"{app}.actions", f"{app}.models"]
    yield import_module("rolls.specs")
    for package in map(import_module, packages):
        yield package
        for each in pkgutil.walk_packages(getattr(package, "__path__", []), f"{package.__name__}."):
            yield import_module(each.name)


def public_names(module):
    """Those that it defines, forwards or lists in `__all__`, and not those it merely imports."""
    names = set(MOVES.get(module.__name__, ()))
    for statement in ast.parse(Path(module.__file__).read_text()).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names.add(statement.name)
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            stored = (n for n in ast.walk(statement) if isinstance(n, ast.Name))
            bound_inside = {
                n.id
                for each in ast.walk(statement)
                if isinstance(each, ast.comprehension)
                for n in ast.walk(each.target)
                if isinstance(n, ast.Name)
            }
            names |= {n.id for n in stored if isinstance(n.ctx, ast.Store)} - bound_inside
    if "__all__" in names:
        names.update(module.__all__)
    return sorted(name for name in names if not name.startswith("_"))


def described(value):
    """Its own parameters under "", and a class's members by name. What is not called has None."""
    if not inspect.isclass(value):
        return {"": _parameters(value) if inspect.isfunction(value) else None}
    is_built_plainly = not issubclass(value, Model | Enum) and inspect.isfunction(value.__init__)
    found = {"": _parameters(value) if is_built_plainly else None}
    for name in vars(value):
        if not name.startswith("_"):
            member = inspect.getattr_static(value, name)
            found[name] = _parameters(member) if inspect.isfunction(member) else None
            if isinstance(member, EnumType):
                found |= dict.fromkeys(f"{name}.{each}" for each in member.__members__)
    if inspect.isabstract(value):
        # What a subclass must supply counts as what a call must pass.
        found["__abstractmethods__"] = [f"*{m}" for m in sorted(value.__abstractmethods__)]
    return found


def _parameters(function):
    """`*name` is given by keyword only, and `name=` is optional."""
    return [
        ("*" if each.kind is each.KEYWORD_ONLY else "")
        + each.name
        + ("=" if each.default is not each.empty or "VAR" in each.kind.name else "")
        for each in inspect.signature(function).parameters.values()
    ]


def still_callable(released, today):
    """Whether every call that fitted the `released` parameters fits today's."""
    in_order = [each.rstrip("=") for each in released if not each.startswith("*")]
    return (
        [each.rstrip("=") for each in today[: len(in_order)]] == in_order
        and _names(released) <= _names(today)
        and _names(today, required=True) <= _names(released, required=True)
    )


def _names(parameters, *, required=False):
    return {each.strip("*=") for each in parameters if not (required and each.endswith("="))}
