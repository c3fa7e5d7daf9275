"""What a higher app has that acts for an account without its password."""

from collections.abc import Callable
from dataclasses import dataclass

from accounts.models import User
from accounts.registries import Registry


@dataclass(frozen=True)
class WayIn:
    """A new password offers to revoke it, and deleting the account does."""

    words: str  # Such as "your link to Discord".
    is_open: Callable[[User], bool]
    revoke: Callable[[User], None]


WAYS_IN: Registry[WayIn] = Registry()
