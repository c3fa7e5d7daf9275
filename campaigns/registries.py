"""The registries' class lives in `accounts`, which has one of its own."""

from accounts.registries import Registry, load_registrations

__all__ = ["Registry", "load_registrations"]
