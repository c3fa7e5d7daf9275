"""How higher apps rely on a rulebook, which a GM may want to change."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from accounts.registries import Registry
from campaigns.models import Campaign


@dataclass(frozen=True)
class RulebookTie:
    # Whether its rows name the outcome with this key, which must then stay in the rulebook.
    names_outcome: Callable[[Campaign, str], bool]
    # A sentence for the GM about each of its rows that the campaign's rules can no longer play.
    misfits: Callable[[Campaign], Iterable[str]]


RULEBOOK_TIES = Registry[RulebookTie]()
