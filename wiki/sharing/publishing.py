"""The one way by which a campaign's HTML reaches a visitor.

It copies what it knows to be harmless and puts stand-ins in all the words. So whatever a new kind
of entry draws, it brings along no member's name, no control and no way into the site.
"""

import re
from collections.abc import Collection, Mapping
from html import escape
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

from django.urls import Resolver404, resolve
from django.utils.safestring import SafeString, mark_safe

from wiki.sharing.stand_ins import StandIns

KEPT = {
    *("article", "section", "header", "footer", "div", "p", "blockquote", "pre", "hr", "br"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "dl", "dt", "dd"),
    *("table", "thead", "tbody", "tr", "th", "td"),
    *("a", "span", "b", "strong", "i", "em", "s", "del", "code", "small", "sub", "sup", "time"),
    *("img", "svg", "use"),
}
DROPPED_WHOLE = {"button", "form", "select", "textarea", "script", "style", "template", "dialog"}
EMPTY = {"br", "hr", "img"}
PLAIN_ATTRIBUTES = {"class", "role", "aria-hidden", "datetime", "start", "width", "height"}
WORDED_ATTRIBUTES = {"alt", "aria-label"}

ADDRESS = re.compile(r"(?:https?://|/c/(?=[0-9a-f-]{36}/))[^\s<>]*[^\s<>.,;:!?)\"'”’]", re.I)
FOR_MEMBERS = "(a link for members)"


class Publisher(HTMLParser):
    """`images` gives the public address of each that may stay. `hosts` are the site's own."""

    def __init__(
        self, stand_ins: StandIns, images: Mapping[str, str], hosts: Collection[str]
    ) -> None:
        super().__init__()
        self.stand_ins, self.images, self.hosts = stand_ins, images, hosts
        self.written: list[str] = []
        self.controls_open = 0
        self.is_in_mention = False

    def html(self, html: str) -> SafeString:
        self.feed(html)
        self.close()
        return mark_safe("".join(self.written))

    def words(self, text: str) -> str:
        """A pasted address of the site goes too, since it may be an invitation."""
        text = ADDRESS.sub(lambda found: FOR_MEMBERS if self._is_ours(found[0]) else found[0], text)
        return self.stand_ins.put_in(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.controls_open += tag in DROPPED_WHOLE
        if self.controls_open or tag not in KEPT:
            return
        given = {name: value or "" for name, value in attrs}
        kept = {name: value for name, value in given.items() if name in PLAIN_ATTRIBUTES}
        kept |= {name: self.words(given[name]) for name in given if name in WORDED_ATTRIBUTES}
        look, address = given.get("class"), given.get("href", "")
        self.is_in_mention = look == "mention"
        if tag == "img":
            self._image(kept, given.get("src", ""))
            return
        if tag == "use" and address.startswith("#icon-"):
            kept["href"] = address
        elif tag == "a" and self._may_follow(address):
            kept |= {"href": address, "rel": "nofollow noreferrer"}
        elif look == "scrolls":
            kept["tabindex"] = "0"
        self.written.append(_opening(tag, kept))

    def handle_endtag(self, tag: str) -> None:
        self.is_in_mention = False
        if self.controls_open:
            self.controls_open -= tag in DROPPED_WHOLE
        elif tag in KEPT and tag not in EMPTY:
            self.written.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        if self.controls_open:
            return
        if not data.isspace():
            data = self.stand_ins.for_mention(data) if self.is_in_mention else self.words(data)
        self.written.append(escape(data, quote=False))

    def _image(self, attributes: dict[str, str], source: str) -> None:
        if not (address := self.images.get(source)):
            return
        image = _opening("img", attributes | {"src": address, "loading": "lazy"})
        if attributes.get("class") == "picture":  # On a phone, a map is read by opening it.
            image = _opening("a", {"class": "picture-link", "href": address}) + image + "</a>"
        self.written.append(image)

    def _may_follow(self, address: str) -> bool:
        is_elsewhere = address.startswith(("http://", "https://", "mailto:"))
        plain = unquote(address)
        return is_elsewhere and not self._is_ours(address) and self.words(plain) == plain

    def _is_ours(self, address: str) -> bool:
        """A site has several names on a home network, so a path with an id or a code counts too."""
        try:
            parts = urlsplit(address)
            if parts.netloc.lower() in self.hosts:
                return True
            return bool(resolve(parts.path.removesuffix("/") + "/").kwargs)
        except ValueError:
            return True
        except Resolver404:
            return address.startswith("/")


def _opening(tag: str, attributes: Mapping[str, str]) -> str:
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f"<{tag}{written}>"
