from scenes.models.fights import Entry, Fight, Initiative
from scenes.models.lines import Line

__all__ = ["Entry", "Fight", "Initiative", "Line"]
