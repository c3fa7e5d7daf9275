import json
import subprocess
import sys
from importlib import import_module

import pytest
from django.utils.module_loading import import_string

from rollbook.moves import MOVES
from tests.offered.keep import RELEASED, offered
from tests.offered.names import described, still_callable
from tests.support.processes import new_site


def names_of(release):
    return json.loads((release / "names.json").read_text())


def breaks(released):
    for path, parts in released.items():
        try:
            value = import_string(path)
        except ImportError:
            yield f"{path} is gone"
            continue
        today = described(value)
        for part, parameters in parts.items():
            if part and part not in today and not hasattr(value, part):
                yield f"{path}.{part} is gone"
            elif parameters is not None and not still_callable(parameters, today.get(part) or []):
                yield f"{path} {part} took {parameters}, and takes {today.get(part)}"


@pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda path: path.name)
def test_every_released_name_imports_and_takes_what_it_took(release):
    released = names_of(release)
    assert "rolls.actions.rolling.roll_make" in released
    assert list(breaks(released)) == []


def test_the_next_release_can_be_written_down():
    assert offered()["rolls.specs.Modifier"] == {"": ["label", "value"]}


@pytest.mark.parametrize(
    "released",
    [
        {"rolls.actions.rolling.roll_twice": {"": None}},
        {"rolls.actions.gone.roll_make": {"": None}},
        {"rolls.models.Roll": {"colour": None}},
        {"rolls.specs.Modifier": {"": ["value", "label"]}},
        {"rolls.specs.Modifier": {"": ["label"]}},
        {"rolls.specs.Modifier": {"": ["label", "value="]}},
        {"rolls.specs.Modifier": {"": ["label", "value", "*kind="]}},
        {"rolls.actions.rolling.roll_make": {"": ["actor", "*spec"]}},
        {"campaigns.systems.Rules": {"__abstractmethods__": ["*faces", "*resolve"]}},
    ],
)
def test_a_break_is_noticed(released):
    assert len(list(breaks(released))) == 1


def test_a_moved_module_imports_in_each_way():
    import rolls.actions.margins
    from rolls.actions.margins import roll_star

    from rolls.actions import margins, notes_and_stars

    assert rolls.actions.margins is margins
    assert margins.roll_star is roll_star is notes_and_stars.roll_star
    everything = {}
    exec("from rolls.models import *", everything)
    assert {"Roll", "DiscordWebhook"} <= everything.keys()
    assert not hasattr(margins, "roll_make")


@pytest.mark.parametrize("module", MOVES)
def test_a_star_import_gives_what_stayed_and_what_moved(module):
    everything = {}
    exec(f"from {module} import *", everything)
    defined = {
        name
        for name, value in vars(import_module(module)).items()
        if getattr(value, "__module__", None) == module and not name.startswith("_")
    }
    assert {*defined, *MOVES[module]} <= everything.keys()


def test_the_models_of_the_very_first_app_may_use_moved_names(tmp_path):
    (tmp_path / "early").mkdir()
    (tmp_path / "early/models.py").write_text(
        "from rolls.actions.rulings import roll_void\nfrom rolls.models import DiscordWebhook"
    )
    (tmp_path / "early_settings.py").write_text(
        "from rollbook.settings import *\nINSTALLED_APPS = ['early', *INSTALLED_APPS]"
    )
    with new_site() as site:
        env = site.env | {"DJANGO_SETTINGS_MODULE": "early_settings"}
        script = "import django, sys; django.setup(); assert 'early.models' in sys.modules"
        subprocess.run([sys.executable, "-c", script], env=env, cwd=tmp_path, check=True)


def test_the_table_of_moves_holds_only_released_names_that_have_moved():
    released = {path for each in RELEASED.iterdir() for path in names_of(each)}
    for module, places in MOVES.items():
        assert {f"{module}.{name}" for name in places} <= released
        assert places.keys().isdisjoint(vars(import_module(module)))
