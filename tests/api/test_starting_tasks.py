"""An account runs one task at a time, so starting one reaches beyond a token's campaign."""

import inspect

from campaigns.api.base.views import AccountView
from tests.api import reach
from tests.security.routes import ROUTES


def starts_a_task(route):
    by_method = (reach.of_an_operation(route.api_class, each.lower()) for each in route.methods)
    return any("task_start" in action.__code__.co_names for action in set().union(*by_method))


def minds_a_limited_token(view):
    asks = "require_no_task_elsewhere(self)" in inspect.getsource(view)
    return asks or issubclass(view, AccountView)


def test_every_route_that_starts_one_minds_a_limited_token():
    starting = [route for route in ROUTES if route.api_class and starts_a_task(route)]
    assert {"api:log_uploads", "api:log_deletion"} < {route.name for route in starting}
    assert [route.name for route in starting if not minds_a_limited_token(route.api_class)] == []
