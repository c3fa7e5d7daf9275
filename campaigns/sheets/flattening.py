"""Sheets and saved tests as flat mappings, which is how forms and spreadsheets hold them.

A key is a path such as `sheet.might.value`, and the actions key their errors by the same paths.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, cast

from campaigns.actions.saved_tests import SavedTestEdit
from campaigns.actions.sheets import SheetEdit
from campaigns.models import Character, SavedTest
from campaigns.systems import System
from campaigns.systems.sheets import Sheet, Traits, Value
from campaigns.systems.values import Chart


def sheet_paths(character: Character) -> dict[str, Value]:
    campaign, values = character.campaign, character.values
    counters = {counter["key"]: 0 for counter in campaign.counters} | character.counters
    places = _places(campaign.rules, campaign.traits, character.is_npc)
    return {
        "name": character.name,
        **{
            path: values[key].get(column, default) if key in values else default
            for path, key, column, default in places
        },
        **{f"counters.{key}": count for key, count in counters.items()},
        **{f"maximums.{key}": character.maximums.get(key) for key in counters},
        "gear": character.gear,
        "luck_max": character.luck_max,
    }


def sheet_edit_from(paths: Mapping[str, Value]) -> SheetEdit:
    """An edit of just these paths. A blank one goes back to its default."""
    parts = _nested(paths)
    return SheetEdit(
        name=(parts["name"] or "") if "name" in parts else None,
        values=parts.get("sheet", {}),
        counters=parts.get("counters", {}),
        gear=(parts["gear"] or "") if "gear" in parts else None,
        luck_max=parts.get("luck_max"),
        maximums=parts.get("maximums", {}),
    )


def saved_test_paths(test: SavedTest) -> dict[str, Value]:
    parts = ("name", "picks", "options", "modifier", "opposed", "chart")
    return _flat({part: getattr(test, part) for part in parts})


def saved_test_edit_from(paths: Mapping[str, Value]) -> SavedTestEdit:
    """An edit that replaces the whole test."""
    parts = _nested({path: value for path, value in paths.items() if value not in (None, "")})
    return SavedTestEdit(
        name=parts.get("name", ""),
        picks=parts.get("picks", {}),
        options=parts.get("options", {}),
        modifier=parts.get("modifier", 0),
        opposed=parts.get("opposed", False),
        chart=cast(Chart, parts.get("chart", {})),
    )


@lru_cache(maxsize=16)  # A spreadsheet asks for thousands of sheets that are laid out alike.
def _places(rules: System, traits: Traits, is_npc: bool) -> list[tuple[str, str, str, Value]]:
    """The path of each value on a sheet, with its trait, its column and its default."""
    return [
        (f"sheet.{trait.key}.{column.key}", trait.key, column.key, column.default)
        for kind, listed in Sheet(rules.kinds, traits, {}, is_npc).sections
        for trait in listed
        for column in kind.columns
    ]


def _flat(parts: Mapping[str, Any], prefix: str = "") -> dict[str, Value]:
    paths: dict[str, Value] = {}
    for key, part in parts.items():
        paths |= _flat(part, f"{prefix}{key}.") if isinstance(part, dict) else {prefix + key: part}
    return paths


def _nested(paths: Mapping[str, Value]) -> dict[str, Any]:
    parts: dict[str, Any] = {}
    branches = {"": parts}
    for path, value in paths.items():
        stem, _, last = path.rpartition(".")
        if (branch := branches.get(stem)) is None:
            branch = parts
            for parent in stem.split("."):
                branch = branch.setdefault(parent, {})
            branches[stem] = branch
        branch[last] = value
    return parts
