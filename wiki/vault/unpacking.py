"""The files in a vault's zip, whichever program packed it."""

import codecs
import posixpath
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import IO, Any, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.core.exceptions import ValidationError
from django.utils.text import normalize_newlines

from campaigns import limits
from campaigns.spreadsheets.encodings import WESTERN

MOST_GIGABYTES = 2
MOST_TEXT_MEGABYTES = 50
MOST_FILES = 50_000
LIST_BYTES = 200 * MOST_FILES
LONGEST_PATH = 1_000
NOTE_BYTES = 5 * limits.NOTE_LENGTH  # Four to a character at worst, and its properties.

NOTE_ENDINGS = (".md", ".markdown")
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".avif", ".heic", ".heif")
ENCRYPTED, NAMED_IN_UTF_8 = 0x1, 0x800
# Windows names a zip's files in the code page that DOS had for the same languages.
DOS_CODE_PAGES = {
    WESTERN: "cp850",
    "cp1250": "cp852",
    "cp1251": "cp866",
    "cp1253": "cp737",
    "cp1254": "cp857",
    "cp1255": "cp862",
    "cp1256": "cp720",
    "cp1257": "cp775",
}

NOT_A_ZIP = "That is not a zip, or it is damaged. Compress the vault’s folder, and choose that."
TOO_MANY_FILES = f"A vault’s zip has at most {MOST_FILES:,} files."
PACK_AGAIN = "Compress the vault’s folder again,"


@dataclass(frozen=True)
class Packed:
    path: str  # From the top of the vault.
    info: ZipInfo

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.path)

    @property
    def stem(self) -> str:
        return posixpath.splitext(posixpath.basename(self.path))[0]

    @property
    def size(self) -> int:
        return self.info.file_size

    @property
    def is_note(self) -> bool:
        """A drawing from Excalidraw has the ending of one, and holds only its data."""
        path = self.path.lower()
        return path.endswith(NOTE_ENDINGS) and not path.endswith(".excalidraw.md")

    @property
    def is_picture(self) -> bool:
        return self.path.lower().endswith(PICTURE_ENDINGS)


class Vault:
    """Opening one reads only its list of files, and refuses whatever that can tell.

    `code_page` is for names and texts that are not Unicode. `misspelt` collects their paths.
    """

    def __init__(self, file: IO[bytes], code_page: str = WESTERN) -> None:
        self.code_page = code_page
        self.misspelt: set[str] = set()
        with _refusing_damage(NOT_A_ZIP):
            self._zip = ZipFile(cast(IO[bytes], _ShortReads(file)))
        if len(self._zip.infolist()) > MOST_FILES:
            raise ValidationError({"file": TOO_MANY_FILES})
        self.files = self._listed()
        self._check()

    @property
    def size(self) -> int:
        """Of what an import may unpack."""
        return sum(file.size for file in self.files if file.is_note or file.is_picture)

    def bytes_of(self, file: Packed) -> bytes:
        """Never more than its stated size, which the caller has checked."""
        damaged = f"“{file.path}” is damaged in the zip. {PACK_AGAIN} and choose that."
        with _refusing_damage(damaged), self._zip.open(file.info) as packed:
            return b"".join(iter(lambda: packed.read(2**20), b""))

    def text_of(self, file: Packed) -> str:
        content = self.bytes_of(file)
        is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        try:
            text = content.decode("utf-16" if is_wide else "utf-8-sig")
        except UnicodeDecodeError:
            self.misspelt.add(file.path)
            text = content.decode(self.code_page, "replace")
        return normalize_newlines(text.replace("\0", ""))

    def _listed(self) -> list[Packed]:
        """In the zip's order, without hidden files or the folders that wrap all the others."""
        named = [(*self._name_of(info), info) for info in self._zip.infolist()]
        shown = [each for each in named if _is_shown(each[0])]
        wrapping = posixpath.commonpath([posixpath.dirname(name) for name, *_ in shown] or [""])
        # Obsidian's own folder marks the top, even if all the notes lie deeper.
        tops = (name.partition(".obsidian/")[0] for name, *_ in named if ".obsidian/" in name)
        top = next((top for top in tops if f"{wrapping}/".startswith(top)), wrapping)
        files = []
        for name, is_unicode, info in shown:
            files.append(Packed(name.removeprefix(top).lstrip("/"), info))
            if not (is_unicode or files[-1].path.isascii()):
                self.misspelt.add(files[-1].path)
        return files

    def _name_of(self, info: ZipInfo) -> tuple[str, bool]:
        name, is_unicode = info.orig_filename, True
        if not info.flag_bits & NAMED_IN_UTF_8:  # A Mac uses UTF-8 without saying so.
            raw = name.encode("cp437")
            name = raw.decode(DOS_CODE_PAGES.get(self.code_page, self.code_page), "replace")
            is_unicode = False
            with suppress(UnicodeDecodeError):
                name, is_unicode = raw.decode(), True
        if len(name) > LONGEST_PATH:
            raise ValidationError({"file": f"A file’s path is at most {LONGEST_PATH:,} letters."})
        name = unicodedata.normalize("NFC", name).replace("\\", "/").replace("\0", "")
        path = posixpath.normpath(f"/{name}").lstrip("/")
        return f"{path}/" if name.endswith("/") else path, is_unicode

    def _check(self) -> None:
        wanted = [file for file in self.files if file.is_note or file.is_picture]
        notes = [file for file in wanted if file.is_note]
        text_bytes = sum(file.size for file in notes if file.size <= NOTE_BYTES)
        if any(file.info.flag_bits & ENCRYPTED for file in wanted):
            problem = f"This zip has a password. {PACK_AGAIN} without one."
        # `zipfile` would unpack the other kinds without a bound.
        elif any(file.info.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for file in wanted):
            problem = f"This zip is packed in an unusual way. {PACK_AGAIN} with Deflate."
        elif not notes:
            problem = "This zip has no notes. Those are the files that end in .md."
        elif len(notes) > limits.PAGES * 2:  # A download has characters and sessions too.
            problem = (
                f"A campaign has at most {limits.PAGES:,} pages, and this has {len(notes):,} notes."
            )
        elif self.size > MOST_GIGABYTES * 2**30:
            problem = f"Unpacked, a vault is at most {MOST_GIGABYTES} GB."
        elif text_bytes > MOST_TEXT_MEGABYTES * 2**20:
            problem = f"Unpacked, a vault’s notes are at most {MOST_TEXT_MEGABYTES} MB together."
        else:
            return
        raise ValidationError({"file": problem})


class _ShortReads:
    """`zipfile` reads the list of files at one go, and makes an object of each."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def read(self, size: int = -1) -> bytes:
        if size > LIST_BYTES:
            raise ValidationError({"file": TOO_MANY_FILES})
        return self._file.read(size)


def _is_shown(name: str) -> bool:
    return all(part and part[0] != "." and part != "__MACOSX" for part in name.split("/"))


@contextmanager
def _refusing_damage(problem: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError):
        raise ValidationError({"file": problem}) from None
