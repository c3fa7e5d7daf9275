"""Names that a release offered and that have since moved. Each still imports as it did."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

from django.utils.module_loading import import_string

# By released module, each name with the place that it has now.
MOVES = {
    "campaigns.actions.lists": {"KEY_LENGTH": "campaigns.text.KEY_LENGTH"},
    "campaigns.actions.saved_tests": {"AMOUNT_SIZE": "campaigns.actions.amounts.AMOUNT_SIZE"},
    "campaigns.systems.base": {"System": "campaigns.systems.system.System"},
    "campaigns.systems.two_d10": {"BONUSES": "campaigns.systems.two_d10_sheets.BONUSES"},
    "rolls.access.seen": {"SeenRoll": "rolls.access.roll_view.SeenRoll"},
    "rolls.access.sight": {"see": "rolls.access.roll_view.see"},
    "rolls.actions.discord": {
        "ADDRESS": "bridges.actions.discord.ADDRESS",
        "webhook_greet": "bridges.actions.discord.webhook_greet",
        "webhook_remove": "bridges.actions.discord.webhook_remove",
        "webhook_set": "bridges.actions.discord.webhook_set",
    },
    "rolls.actions.margins": {
        "roll_note_add": "rolls.actions.notes_and_stars.roll_note_add",
        "roll_star": "rolls.actions.notes_and_stars.roll_star",
    },
    "rolls.actions.rolling": {"roll_free": "rolls.actions.free_dice.roll_free"},
    "rolls.actions.rulings": {
        "MOST_MOVED": "rolls.actions.moving.MOST_MOVED",
        "SAME_TERMS": "rolls.pipeline.rerolling.SAME_TERMS",
        "roll_reroll": "rolls.actions.overruling.roll_reroll",
        "roll_restore": "rolls.actions.overruling.roll_restore",
        "roll_rule": "rolls.actions.overruling.roll_rule",
        "roll_set_audience": "rolls.actions.audiences.roll_set_audience",
        "roll_void": "rolls.actions.overruling.roll_void",
        "rolls_move": "rolls.actions.moving.rolls_move",
    },
    "rolls.actions.storing": {
        "introduce_npcs": "rolls.pipeline.storing.introduce_npcs",
        "margin_event": "rolls.pipeline.storing.result_event",
        "remember_habits": "rolls.pipeline.storing.remember_habits",
        "roll_event": "rolls.pipeline.storing.roll_event",
        "throw_and_store": "rolls.pipeline.storing.throw_and_store",
    },
    "rolls.drafting": {"draft": "rolls.pipeline.building.build_rolls"},
    "rolls.models": {"DiscordWebhook": "bridges.models.DiscordWebhook"},
    "rolls.models.discord": {"DiscordWebhook": "bridges.models.DiscordWebhook"},
    "rolls.models.indexes": {"STAND_INS": "campaigns.text_index.STAND_INS"},
    "rolls.models.margins": {
        "Effect": "rolls.models.Effect",
        "RollNote": "rolls.models.RollNote",
        "Star": "rolls.models.Star",
    },
    "rolls.record": {"settle": "rolls.pipeline.results.settle"},
    "rolls.setting_up": {"set_up": "rolls.pipeline.checking.checked_request"},
}


def keep_released_names() -> None:
    sys.meta_path.insert(0, _ReleasedModules())


class _ReleasedModules(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in MOVES:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, loader=None)
        spec.loader = _WithMovedNames(spec.loader)
        return spec


@dataclass
class _WithMovedNames(Loader):
    source: Loader | None  # None if the whole module is gone.

    def exec_module(self, module: ModuleType) -> None:
        if self.source:
            self.source.exec_module(module)
        _forward(module, MOVES[module.__name__])


def _forward(module: ModuleType, places: Mapping[str, str]) -> None:
    """A name is looked up only when it is asked for, so this table loads nothing."""

    def look_up(name: str) -> object:
        if name not in places:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return import_string(places[name])

    public = (name for name in vars(module) if not name.startswith("_"))
    names = {*getattr(module, "__all__", public), *places}
    vars(module).update(__getattr__=look_up, __all__=sorted(names))
