"""The games that come with Rollbook. Each is a rulebook file here, named by its key."""

from functools import cache
from importlib.resources import files

from engine.rulebooks.book import Rulebook
from engine.rulebooks.reading import read

# In the gallery's order. The last two restate the built-in systems.
GAMES = (
    "d20",
    "2d6",
    "highest-d6",
    "percentile",
    "fudge",
    "sixes",
    "challenge",
    "steps",
    "dice",
    "d100-house",
    "2d10-house",
)


@cache
def text(key: str) -> str:
    if key not in GAMES:
        raise KeyError(key)
    return files(__name__).joinpath(f"{key}.toml").read_text(encoding="utf-8")


@cache
def book(key: str) -> Rulebook:
    return read(text(key))
