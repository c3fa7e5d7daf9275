"""A demo's wiki. Its words are in the `world.toml` beside its story, in chapters of pages."""

import tomllib
from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any

from campaigns.actions.notes import page_create
from campaigns.models import Member, Note
from rollbook.demo.table import Table
from wiki.actions.pictures import picture_add
from wiki.actions.showings import picture_show
from wiki.models import Picture
from wiki.pictures.encoding import Encoded


class World:
    def __init__(
        self, table: Table, package: str, drawings: Mapping[str, Callable[[], Encoded]]
    ) -> None:
        """A page's text holds a drawing as its name in braces."""
        self.table = table
        self._chapters = tomllib.loads((files(package) / "world.toml").read_text("utf-8"))
        self._captions: dict[str, str] = self._chapters.pop("captions")
        self._pictures: dict[str, Picture] = {
            name: table.do(picture_add, actor=table.gm, encoded=draw())
            for name, draw in drawings.items()
        }

    def write(self, chapter: str) -> list[Note]:
        return [self._page(**page) for page in self._chapters[chapter]]

    def show(self, name: str) -> None:
        t, picture = self.table, self._pictures[name]
        t.do(picture_show, actor=t.gm, picture_id=picture.id, caption=self._captions[name])

    def _page(
        self, text: str, kind: str = "", by: str = "", only_for: str = "", **details: Any
    ) -> Note:
        """`by` and `only_for` name a hero, and mean that hero's player."""
        pictures = {
            name: picture.markdown(self._captions[name]) for name, picture in self._pictures.items()
        }
        return self.table.do(
            page_create,
            actor=self._player(by) if by else self.table.gm,
            body=text.format_map(pictures),
            category=kind,
            readers=[self._player(only_for).id] if only_for else [],
            **details,
        )

    def _player(self, name: str) -> Member:
        (hero,) = (each for each in self.table.party if each.name == name)
        return self.table.player_of(hero)
