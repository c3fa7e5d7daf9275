from django.http import HttpResponse
from django.urls import include, path
from rest_framework.views import APIView

from tests.security.routes import NAMED, ROUTES, walk

PUBLIC = {
    "api:reference",
    "api:schema",
    "calendar_feed",
    "discord_interactions",
    "healthz",
    "join",
    "notices_unsubscribe",
    "owner_create",
    "password_forgotten",
    "password_set",
    "shared",
    "shared_image",
    "sign_in",
    "sign_out",
    "sign_up",
    "web_manifest",
}


def undeclared(routes):
    return [route.name for route in routes if not route.policy]


def test_every_route_declares_who_may_use_it():
    assert undeclared(ROUTES) == []


def test_a_route_that_declares_nothing_is_found():
    nested = [path("a", HttpResponse, name="page"), path("b", APIView.as_view(), name="call")]
    assert undeclared(walk([path("", include((nested, "new")))])) == ["new:page", "new:call"]


def test_only_these_routes_are_public():
    assert {route.name for route in ROUTES if route.policy == "public"} == PUBLIC


def test_every_route_has_a_name_of_its_own():
    assert len(NAMED) == len(ROUTES)
