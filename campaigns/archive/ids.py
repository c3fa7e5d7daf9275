"""The ids that an archive's rows get on this site."""

import hashlib
import re
import secrets
from collections import defaultdict
from typing import NamedTuple
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Model

from campaigns.markdown import ID

# A pasted link to a roll, or the address in `[words](address)` of any page of a campaign.
HOST = r"(?:https?://[^/\s]{1,300})?"
OWN_LINK = re.compile(
    rf"{HOST}(?P<roll>/c/{ID}/rolls/{ID})|(?<=\]\(){HOST}(?P<page>/c/{ID}[\w/-]*)"
)


class Wanted(NamedTuple):
    line: int
    field: str
    id: UUID


class NewIds:
    """Derives each new id from the old one, so that no map of them has to be kept.

    The key is secret and used once. So one archive can be imported twice, and no archive can
    name a row of another campaign.
    """

    def __init__(self) -> None:
        self._key = secrets.token_bytes(32)
        self.old_campaign = ""
        self.line = 0
        # What the lines read since the last write have referred to, and where they first did.
        self.wanted: dict[type[Model], dict[str, Wanted]] = defaultdict(dict)

    def of(self, old: str) -> UUID:
        try:
            spelt = bytes.fromhex(old.replace("-", ""))
        except ValueError:
            spelt = b""
        if len(spelt) != 16:
            raise ValidationError("Must be a valid UUID.")
        return UUID(bytes=hashlib.blake2b(spelt, key=self._key, digest_size=16).digest(), version=4)

    def reference(self, model: type[Model], old: str, field: str) -> UUID:
        wanted = self.wanted[model]
        if old not in wanted:
            wanted[old] = Wanted(self.line, field, self.of(old))
        return wanted[old].id

    def in_links(self, markdown: str) -> str:
        """Point the campaign's links to itself at this copy, without the old site's name."""
        return OWN_LINK.sub(self._relinked, markdown)

    def _relinked(self, link: re.Match[str]) -> str:
        path = link["roll"] or link["page"]
        if not path.startswith(f"/c/{self.old_campaign}"):
            return link[0]
        return re.sub(ID, lambda old: str(self.of(old[0])), path)
