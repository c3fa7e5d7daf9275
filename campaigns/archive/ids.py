"""The ids that an archive's rows get on this site."""

import hashlib
import re
import secrets
from collections import defaultdict
from uuid import UUID

from django.db.models import Model

from campaigns.markdown import ID

# A pasted link to a roll, or the address in `[words](address)` of any page of a campaign.
HOST = r"(?:https?://[^/\s]{1,300})?"
OWN_LINK = re.compile(
    rf"{HOST}(?P<roll>/c/{ID}/rolls/{ID})|(?<=\]\(){HOST}(?P<page>/c/{ID}[\w/-]*)"
)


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
        self.wanted: dict[type[Model], dict[UUID, tuple[int, str]]] = defaultdict(dict)

    def of(self, old: UUID) -> UUID:
        digest = hashlib.blake2b(old.bytes, key=self._key, digest_size=16).digest()
        return UUID(bytes=digest, version=4)

    def reference(self, model: type[Model], old: UUID, field: str) -> UUID:
        new = self.of(old)
        self.wanted[model].setdefault(new, (self.line, field))
        return new

    def in_links(self, markdown: str) -> str:
        """Point the campaign's links to itself at this copy, without the old site's name."""
        return OWN_LINK.sub(self._relinked, markdown)

    def _relinked(self, link: re.Match[str]) -> str:
        path = link["roll"] or link["page"]
        if not path.startswith(f"/c/{self.old_campaign}"):
            return link[0]
        return re.sub(ID, lambda old: str(self.of(UUID(old[0]))), path)
