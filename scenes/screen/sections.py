"""What the GM's screen holds. Each subject registers its own part."""

from collections.abc import Callable
from dataclasses import dataclass

from accounts.registries import Registry
from campaigns.models import Campaign, Member


@dataclass(frozen=True)
class Section:
    """A tab, read when it is opened. Its template gets `state`, `viewer` and `campaign`."""

    title: str
    template: str
    read: Callable[[Member], object]  # Gives `state`.
    is_offered: Callable[[Campaign], bool] = lambda campaign: True


@dataclass(frozen=True)
class Tool:
    """A button that opens a dialog, whose route takes only the campaign's id."""

    label: str
    url_name: str
    is_offered: Callable[[Campaign], bool] = lambda campaign: True


SECTIONS: Registry[Section] = Registry()
TOOLS: Registry[Tool] = Registry()
