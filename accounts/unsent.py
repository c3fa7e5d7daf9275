"""A form that could not be saved. It goes back to the browser, so that nothing typed is lost."""

import re
from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest, QueryDict
from django.utils.http import url_has_allowed_host_and_scheme

TOKEN = "csrfmiddlewaretoken"
# A webhook's address lets anyone post to its channel.
SECRET = re.compile("password|^address$")
# An id, a number, a choice or a hidden field's JSON: nothing that anyone would want to copy.
NOT_PROSE = re.compile(r'[a-z0-9_.:+-]*|True|False|\{".*\}', re.DOTALL)
# A button's question and the way onward, which nobody typed.
NOT_TYPED = {"ask", "next"}


@dataclass(frozen=True)
class UnsentForm:
    action: str
    fields: list[tuple[str, str]]
    # What no page should hold, by name, with the type of its input: secrets and files.
    withheld: dict[str, str]

    @classmethod
    def of(cls, request: HttpRequest) -> "UnsentForm":
        """The request's own form, unless that is a sign-in which carries another."""
        carried = cls.carried_by(request.POST)
        if carried and url_has_allowed_host_and_scheme(carried.action, request.get_host()):
            return carried
        secret = [name for name, sent in request.POST.lists() if SECRET.search(name) and any(sent)]
        return cls(
            request.get_full_path(),
            [
                (name, value)
                for name in request.POST
                for value in request.POST.getlist(name)
                if name not in (TOKEN, *secret)
            ],
            dict.fromkeys(secret, "password") | dict.fromkeys(request.FILES, "file"),
        )

    @classmethod
    def carried_by(cls, data: QueryDict) -> "UnsentForm":
        """What `accounts/unsent.html#carried` put into another form."""

        def named(prefix: str) -> list[tuple[str, str]]:
            names = (name for name in data if name.startswith(prefix))
            return [(n.removeprefix(prefix), value) for n in names for value in data.getlist(n)]

        return cls(data.get("next", ""), named("unsent."), dict(named("withheld.")))

    def __bool__(self) -> bool:
        return bool(self.fields)

    @property
    def texts(self) -> list[tuple[str, str]]:
        """The writing in it, by label."""
        return [
            (_label(name), value)
            for name, value in self.fields
            if name not in NOT_TYPED and not NOT_PROSE.fullmatch(value)
        ]

    @property
    def asked_again(self) -> list[tuple[str, str, str]]:
        return [(name, kind, _label(name)) for name, kind in self.withheld.items()]


def is_from_here(request: HttpRequest) -> bool:
    """Whether one of this site's own pages sent it. A browser names the origin of every POST."""
    here = f"{request.scheme}://{request.get_host()}"
    return request.headers.get("Origin", here) in (here, *settings.CSRF_TRUSTED_ORIGINS)


def _label(name: str) -> str:
    return "Text" if name == "body" else re.sub("[._]", " ", name).capitalize()
