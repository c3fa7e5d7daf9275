"""Rolls that a higher app makes from something of its own, such as a random table."""

from typing import Protocol

from accounts.registries import Registry
from campaigns.models import Member
from rolls.models import Roll


class RollSource(Protocol):
    def __call__(self, actor: Member, like: Roll, *, in_its_place: bool) -> Roll:
        """Store another roll from the same thing, as that is now. The caller holds the lock."""


# By `Roll.system`.
ROLL_SOURCES: Registry[RollSource] = Registry()
