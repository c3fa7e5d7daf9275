"""How an app learns of the apps above it, which it cannot import.

Each app adds its own kinds of thing in its `registrations` module. docs/architecture.md lists the
registries.
"""

from importlib import import_module
from typing import TypeVar

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.utils.module_loading import module_has_submodule

T = TypeVar("T")


class Registry(dict[str, T]):
    """In the order of registration, so a lower app's come first."""

    def register(self, key: str, item: T) -> None:
        if key in self:
            raise ImproperlyConfigured(f"“{key}” is registered twice.")
        self[key] = item


def load_registrations() -> None:
    """Django's `autodiscover_modules` would start from the top of `INSTALLED_APPS`."""
    for app in reversed([*apps.get_app_configs()]):
        if module_has_submodule(app.module, "registrations"):
            import_module(f"{app.name}.registrations")
