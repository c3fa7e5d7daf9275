"""Keeps this site's cookies apart from those of the other sites on its host.

A browser sends a host's cookies to all of its ports. So each cookie has a name of the site's own,
such as `sessionid_3fa9c1d2`, while the rest of the code knows it by its plain name.

Programs, and sign-ins from Rollbook 0.1.0, know the session and the CSRF cookie by their plain
names too. Those are still read, and are written as a copy unless that would end a sign-in.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from http.cookies import SimpleCookie

from django import db
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils.crypto import salted_hmac

SESSION, CSRF = settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME


def own_name(name: str, host: str) -> str:
    """The key tells apart sites that take turns on a port, and the port a site from its copy."""
    _, port = split_domain_port(host)
    return f"{name}_{salted_hmac('cookie names', port, algorithm='sha256').hexdigest()[:8]}"


def session_key_in(cookies: Mapping[str, str], host: str) -> str | None:
    """The plain cookie wins if it is this site's, because a program may have put it there."""
    own, plain = cookies.get(own_name(SESSION, host)), cookies.get(SESSION)
    if own and plain and own != plain:
        with suppress(db.Error):  # The request goes on to meet the same outage, and its 503.
            if SessionStore().exists(plain):
                return plain
    return own or plain


class Jar:
    """The cookies that came with one request, under the names that they were sent by."""

    def __init__(self, request: HttpRequest) -> None:
        self.sent, self.host = request.COOKIES, request.headers.get("Host", "")

    def own(self, name: str) -> str | None:
        return self.sent.get(own_name(name, self.host))

    def is_original(self, name: str) -> bool:
        """Whether a plain cookie came that is no copy of one under some site's own name."""
        owned = [value for sent_as, value in self.sent.items() if sent_as.startswith(f"{name}_")]
        return name in self.sent and self.sent[name] not in owned

    def by_plain_names(self) -> dict[str, str]:
        own_token = None if self.is_original(CSRF) else self.own(CSRF)
        suffix = own_name("", self.host)
        ours = [name for name in self.sent if name.endswith(suffix)]
        found = {
            **{name.removesuffix(suffix): self.sent[name] for name in ours},
            SESSION: session_key_in(self.sent, self.host),
            CSRF: own_token or self.sent.get(CSRF),
        }
        return {name: value for name, value in found.items() if value is not None}

    def renamed(self, cookies: SimpleCookie, signed_in_by: str | None) -> SimpleCookie:
        renamed = SimpleCookie()
        for name, cookie in cookies.items():
            names = [own_name(name, self.host)] if cookie.value or self.own(name) else []
            if name == CSRF or (name == SESSION and self._may_replace(cookie.value, signed_in_by)):
                names.append(name)
            for each in names:
                renamed[each] = cookie.copy()
                renamed[each].set(each, cookie.value, cookie.coded_value)
        return renamed

    def _may_replace(self, new_key: str, signed_in_by: str | None) -> bool:
        """Whether to write the plain session cookie, or without a new key to delete it."""
        if SESSION in self.sent and self.sent[SESSION] in (self.own(SESSION), signed_in_by):
            return True
        # An original may be all that keeps someone signed in next door. But a program that
        # sends back only the plain names has no other way to get its session.
        return bool(new_key) and not (self.is_original(SESSION) and self.own(CSRF))


class OwnCookiesMiddleware:
    """It goes outside every middleware that reads or writes a cookie."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        jar = Jar(request)
        request.COOKIES = jar.by_plain_names()
        # Scripts echo the plain cookie, which proves as much even when another site wrote it.
        if CSRF in jar.sent and request.META.get(settings.CSRF_HEADER_NAME) == jar.sent[CSRF]:
            request.META[settings.CSRF_HEADER_NAME] = request.COOKIES[CSRF]
        response = self.get_response(request)
        response.cookies = jar.renamed(response.cookies, getattr(request, "signed_in_by", None))
        return response

    def process_view(self, request: HttpRequest, *_: object) -> None:
        """Once the view has signed someone out, nothing shows that their session was ours."""
        if request.user.is_authenticated:
            request.signed_in_by = request.COOKIES.get(SESSION)  # type: ignore[attr-defined]
