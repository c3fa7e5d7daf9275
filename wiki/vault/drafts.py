"""One note of a vault, read as a page: its title, kind, tags and secrets."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from campaigns import limits
from campaigns.access.browsing import USUAL_KINDS
from campaigns.secret_blocks import open_text
from campaigns.text import fold
from wiki.links.syntax import tidied
from wiki.vault.file_names import is_named_after
from wiki.vault.front_matter import Properties, obsidian_tag
from wiki.vault.markup import LINK_OR_PICTURE
from wiki.vault.prose import masked, replaced_in_prose
from wiki.vault.secrets import secret_block, with_blocks
from wiki.vault.unpacking import Packed

TAG_IN_TEXT = re.compile(r"(?<!\S)#(?=[\d/-]*+[^\W\d])([\w/-]++)")
CALLOUT = re.compile(r"(?m)^([ \t]*+>[ \t>]*+)\[!([\w-]++)[^\]\n]*+\][-+]?+[ \t]*+(.*)")
BLOCK_ID = re.compile(r"(?m)(?:^| )\^[A-Za-z\d-]++$")
KINDS = {fold(kind + ending): kind for kind in USUAL_KINDS for ending in ("", "s")}


@dataclass
class Draft:
    """Its links still name the vault's files."""

    file: Packed
    title: str
    text: str
    category: str
    tags: list[str]
    aliases: list[str]
    origin: str  # `page`, `character` or `session`, if Rollbook wrote the file.
    id: UUID = field(default_factory=uuid4)


def draft_of(file: Packed, text: str) -> Draft:
    properties = Properties(text)
    origin = _first(properties.take("rollbook"))
    title, aliases = tidied(file.stem) or "Untitled", properties.take("aliases", "alias")
    # It may as well be a baron's title, or left from before the file was renamed.
    if (stated := _first(properties.values("title"))) and is_named_after(file.stem, stated):
        title = stated
    if origin or title == stated:
        properties.drop("title")
    properties.drop("cssclasses")
    category = _first(properties.take("kind", "type", "category"))
    tags = _tags(properties)
    body = with_blocks(properties.body)
    if not origin:
        category = category or file.folder.partition("/")[0]
        category = KINDS.get(fold(category), category)
        tags += _tags_in(open_text(body))  # Every reader sees a page's tags.
        body = _plainer(body).strip("\n")
    if rest := properties.rest():
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", rest))])
        block = secret_block(f"{fence}yaml\n{rest}\n{fence}", "Properties")
        body = f"{body.rstrip()}\n\n{block}".lstrip("\n")
    aliases = [name for alias in aliases for name in (alias, *alias.split(", "))]
    return Draft(file, title, body, _label(category), _distinct(tags), aliases, origin)


def _first(values: list[str]) -> str:
    return values[0] if values else ""


def _tags(properties: Properties) -> list[str]:
    """A list has one in each item, and a line has several, between commas or else spaces."""
    is_list = properties.is_list("tags") or properties.is_list("tag")
    tags = properties.take("tags", "tag")
    if tags and not is_list:
        tags = tags[0].split("," if "," in tags[0] else None)
    as_typed = {obsidian_tag(tag): tag for tag in properties.take("tags_as_typed")}
    return [as_typed.get(tag, tag) for tag in tags]


def _tags_in(text: str) -> list[str]:
    return TAG_IN_TEXT.findall(LINK_OR_PICTURE.sub("link", masked(text))) if "#" in text else []


def _plainer(text: str) -> str:
    """Without the signs that only Obsidian reads."""

    def heading(found: re.Match[str]) -> str:
        words = found[3].strip() or found[2].capitalize()
        return found[1] + (words if "*" in words else f"**{words}**")

    return replaced_in_prose(BLOCK_ID, lambda _: "", replaced_in_prose(CALLOUT, heading, text))


def _label(typed: str) -> str:
    return tidied(typed).removeprefix("[[").removesuffix("]]")[: limits.TAG_LENGTH].strip()


def _distinct(tags: Iterable[str]) -> list[str]:
    distinct: dict[str, str] = {}
    for tag in filter(None, (_label(tag.strip().lstrip("#")) for tag in tags)):
        distinct.setdefault(fold(tag), tag)
    return list(distinct.values())
