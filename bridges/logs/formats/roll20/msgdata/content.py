"""A record's `content`, without the marks that Roll20 would have drawn as something else."""

import re
from html import unescape

from bridges.logs.formats.plain_text import plain_text
from bridges.logs.formats.roll20.wording import ONLY_A_PICTURE, PLACE, Field, Wording

FIELD = re.compile(r"\{\{((?:[^{}]++|\{(?!\{)|\}(?!\}))*+\}?)\}\}")
# A link, a picture, or a button such as `[Roll](!command)`. Its label may hold an inline roll.
LINK = re.compile(r"(?<!\$\[)\[((?:\$\[\[\d+\]\]|[^\[\]])*+)\]\([^()]*\)")
TRANSLATED = re.compile(r"\^\{([^{}]*)\}")
# A script can speak in a player's name, and only its styles then tell it from what one types.
STYLED = re.compile(r"<(?:div|span|table)\s[^<>]*style\s*=")

NAME_FIELDS = ("rname", "name", "title", "header")  # In D&D's sheet, `name` is a monster's.
# Only the sheet knows which fields it shows, so a field's name is all there is to go by.
SECRET_FIELD = re.compile(r"secret|hid(?:e|den)(?![a-z])|whisper|private|(?<![a-z])gm", re.I)
SWITCH = re.compile(r"always|attack|damage|normal|query|save|\w*flag")
OFF = ("", "0", "false")


class Content:
    def __init__(self, wording: Wording, *, is_from_script: bool) -> None:
        self.has_secret = False
        self._wording = wording
        self._is_from_script = is_from_script

    def of_talk(self, source: str) -> str:
        text = self._wording.filled(self._plain(source))
        is_picture = not text and ("](" in source or "<img" in source)
        return ONLY_A_PICTURE if is_picture else text

    def of_template(self, template: str, source: str) -> str:
        """Roll20 shows nothing that stands outside the braces, and of two like fields the last."""
        fields = {}
        for field in FIELD.findall(source):
            name, _, value = field.partition("=")
            fields[self._in_template(name)] = self._in_template(value)
        if template != "default":  # That one shows every field, to everyone.
            fields = {name: text for name, text in fields.items() if text}
            self.has_secret |= any(
                SECRET_FIELD.search(name) and text not in OFF for name, text in fields.items()
            )
            fields = {name: text for name, text in fields.items() if self._is_drawn(name, text)}
        name_field = next((name for name in NAME_FIELDS if name in fields), None)
        title = fields.pop(name_field) if name_field else ""
        return self._wording.template(title, map(Field._make, fields.items()))

    def _is_drawn(self, name: str, text: str) -> bool:
        """Sheets steer their templates with switches, and fill an unused place with `0d20`."""
        if text == "1":
            return not SWITCH.fullmatch(name)
        place = PLACE.fullmatch(text)
        inline = self._wording.inline_rolls.get(int(place[1])) if place else None
        return not (inline and not inline.roll.dice and inline.roll.formula.startswith("0d"))

    def _in_template(self, source: str) -> str:
        if "^{" in source:
            source = TRANSLATED.sub(_words_of_key, source)
        return unescape(self._plain(source))

    def _plain(self, source: str) -> str:
        if self._is_from_script or STYLED.search(source):
            source, has_secret = plain_text(source.replace("\n", "<br>"), with_secrets=True)
            self.has_secret |= has_secret
        return (LINK.sub(r"\1", source) if "](" in source else source).strip()


def _words_of_key(key: re.Match[str]) -> str:
    """The translations are the sheet's, but a key such as `sleight-of-hand-u` is nearly English."""
    words = re.sub(r"[-_]", " ", key[1].strip().removesuffix("-u"))
    return words[:1].upper() + words[1:]
