"""What holds for every request to a public link, whatever its answer. It imports no model."""

import logging
import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

PREFIX = "/shared/"
SECRET = re.compile(rf"(?<={PREFIX})[^/\s]+")
HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex, nofollow, noarchive",
}


class VisitorMiddleware:
    """Makes a stranger of everyone. It goes outside every middleware that uses a cookie."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(PREFIX):
            return self.get_response(request)
        request.COOKIES = {}
        response = self.get_response(request)
        response.cookies.clear()
        for name, value in HEADERS.items():
            response[name] = value
        return response


class WithoutSecrets(logging.Filter):
    """Django logs the path of a request that fails, or that finds the site busy."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = SECRET.sub("…", record.getMessage()), ()
        return True
