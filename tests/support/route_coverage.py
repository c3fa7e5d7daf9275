"""With `--every-route`, a run fails if some route was never requested.

The sweeps in tests/security and tests/secrecy reach routes by construction, and so do not count.
"""

import pytest
from django.core.handlers.base import BaseHandler

SWEEPS = ("security", "secrecy")

requested = set()


def pytest_addoption(parser):
    parser.addoption("--every-route", action="store_true", help=__doc__.partition("\n")[0])


@pytest.fixture(autouse=True)
def _note_routes(request, monkeypatch):
    resolve_request = BaseHandler.resolve_request

    def noting(handler, http_request):
        match = resolve_request(handler, http_request)
        # xdist carries these from its workers to the process that reports.
        request.node.user_properties.append(("route", match.view_name))
        return match

    if request.config.option.every_route and request.path.parent.name not in SWEEPS:
        monkeypatch.setattr(BaseHandler, "resolve_request", noting)


def pytest_runtest_logreport(report):
    requested.update(value for name, value in report.user_properties if name == "route")


def pytest_sessionfinish(session):
    if session.config.option.every_route and not hasattr(session.config, "workerinput"):
        from tests.security.routes import NAMED  # Django is set up by now.

        if missed := sorted(set(NAMED) - requested):
            print(f"\nNo test requested: {', '.join(missed)}")
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
