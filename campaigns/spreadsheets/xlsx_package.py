"""The ZIP of XML parts that an XLSX is, read a little at a time.

openpyxl builds an object for every style and every missing row, and cannot be told when to stop.
"""

import codecs
import posixpath
from collections.abc import Iterable, Iterator
from functools import partial
from io import BytesIO
from itertools import chain
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.core.exceptions import ValidationError

from campaigns.spreadsheets.allowances import Allowance

MOST_UNPACKED_MEGABYTES = 150  # LibreOffice takes 130 to give every row a height.
MOST_ELEMENTS = 5_000_000
MOST_RECORDS = 500_000
RECORD_BYTES = 2**21
CHUNK_BYTES = 2**16


class Relation(NamedTuple):
    kind: str  # Such as "worksheet".
    part: str


class Package:
    """A file that is damaged raises whatever `zipfile` or the XML parser makes of it."""

    def __init__(self, data: bytes) -> None:
        self._zip = ZipFile(BytesIO(data))
        parts = self._zip.infolist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED_MEGABYTES * 2**20:
            raise ValidationError(f"Unpacked, an XLSX is at most {MOST_UNPACKED_MEGABYTES} MB.")
        # The format allows no other packing, and `zipfile` would unpack those without a bound.
        packings = (ZIP_STORED, ZIP_DEFLATED)
        self._parts = {p.filename.lower(): p for p in parts if p.compress_type in packings}
        self._elements = Allowance(MOST_ELEMENTS, "An XLSX has at most {} XML elements.")
        self._records = Allowance(MOST_RECORDS, "An XLSX has at most {} rows, texts and styles.")

    def relations(self, part: str = "") -> dict[str, Relation]:
        """The parts that one refers to, by id. Without a part, those of the package itself."""
        folder, name = posixpath.split(part)
        relations = {}
        for _, each in self.records(self.chunks(posixpath.join(folder, "_rels", f"{name}.rels"))):
            path = posixpath.normpath(posixpath.join(folder, each.attrib["Target"]))
            kind = posixpath.basename(each.attrib["Type"])
            if (target := path.lstrip("/").lower()) in self._parts:
                relations[each.attrib["Id"]] = Relation(kind, target)
        return relations

    def chunks(self, part: str) -> Iterator[bytes]:
        """A part as UTF-8, never cut within a tag."""
        rest = b""
        with self._zip.open(self._parts[part]) as file:
            for block in _as_utf_8(iter(partial(file.read, CHUNK_BYTES), b"")):
                tags, end, rest = (rest + block).rpartition(b">")
                _require_short(len(rest))
                # Nulls would be UTF-16 that does not say so, in which a DTD would go unseen.
                if b"<!DOCTYPE" in tags or b"\0" in tags:
                    raise ValueError("The format forbids a DTD, as its entities multiply text.")
                yield tags + end

    def records(self, chunks: Iterable[bytes], depth: int = 1) -> Iterator[tuple[str, Element]]:
        """Each element that far below the root, after its parent's name. None is kept."""
        builder = TreeBuilder()
        document, unfinished = builder.start("document", {}), 0
        parser = XMLParser(target=builder, encoding="utf-8")
        for chunk in chunks:
            self._elements.spend(chunk.count(b"<") - chunk.count(b"</"))
            _require_short(unfinished := unfinished + len(chunk))
            parser.feed(chunk)
            if finished := self._taken(document, depth, is_open=True):
                unfinished = 0
                yield from finished
        yield from self._taken(document, depth, is_open=False)

    def _taken(self, parent: Element, depth: int, *, is_open: bool) -> list[tuple[str, Element]]:
        """Take what is finished out of the tree. An open element's last child may be open too."""
        children, last = (parent[:-1], parent[-1:]) if is_open else (parent[:], [])
        del parent[: len(children)]
        self._records.spend(len(children))
        if not depth:
            name = name_of(parent)
            return [(name, child) for child in children]
        return [
            *chain.from_iterable(self._taken(each, depth - 1, is_open=False) for each in children),
            *chain.from_iterable(self._taken(each, depth - 1, is_open=True) for each in last),
        ]


def name_of(element: Element) -> str:
    """Without its namespace, which is all that differs in Strict Open XML."""
    return element.tag.rpartition("}")[2]


def namespace_of(element: Element) -> str:
    """As the start of a tag."""
    return element.tag.removesuffix(name_of(element))


def _as_utf_8(blocks: Iterator[bytes]) -> Iterator[bytes]:
    first = next(blocks, b"")
    blocks = chain([first], blocks)
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return map(str.encode, codecs.iterdecode(blocks, "utf-16"))
    return blocks


def _require_short(length: int) -> None:
    if length > RECORD_BYTES:
        megabytes = RECORD_BYTES // 2**20
        raise ValidationError(f"Unpacked, one row or text of an XLSX is at most {megabytes} MB.")
