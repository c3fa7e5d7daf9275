"""Other tests take files straight from the packages. A real site has only what it collects."""

import re
import runpy
from pathlib import Path
from urllib.parse import urljoin

import pytest
from django.conf import settings
from django.template import engines
from django.templatetags.static import static
from django.test import Client, override_settings

import rollbook.settings
from rollbook.serving.static import collect_static_files

CHECKOUT = Path(__file__).parents[2]
NAMED = re.compile(r"""(?:{% static |\bstatic\(f?)["']([^"'{]+)["']""")
LOADED = re.compile(r'url\("?(?!data:)([^")]+)')


def own_sources():
    for app in settings.INSTALLED_APPS:
        for pattern in "*.html", "*.py":
            yield from (CHECKOUT / app).rglob(pattern)


@pytest.fixture(scope="module")
def fetch(tmp_path_factory):
    with override_settings(
        MIDDLEWARE=settings.SITE_MIDDLEWARE,
        STATIC_ROOT=tmp_path_factory.mktemp("static"),
        STORAGES=runpy.run_path(rollbook.settings.__file__)["STORAGES"],
        SERVESTATIC_USE_FINDERS=False,
        SERVESTATIC_AUTOREFRESH=False,
    ):
        collect_static_files()
        client = Client()

        def fetch(url):
            response = client.get(url)
            assert (response.status_code, "immutable" in response["Cache-Control"]) == (200, True)
            return b"".join(response)

        yield fetch


def test_every_file_that_a_page_or_a_stylesheet_names_is_served(fetch):
    names = {name for file in own_sources() for name in NAMED.findall(file.read_text())}
    assert {"css/table.css", "js/live.js", "icon.svg"} <= names
    loaded = []
    for name in names:
        content = fetch(static(name))
        if name.startswith("css/"):
            loaded += [urljoin(static(name), url) for url in LOADED.findall(content.decode())]
    assert any(url.endswith(".woff2") for url in loaded)
    assert all(map(fetch, loaded))


def test_htmx_is_among_what_is_collected(fetch):
    tag = engines["django"].from_string("{% load django_htmx %}{% htmx_script %}").render()
    assert b"htmx" in fetch(re.search(r'src="([^"]+)"', tag)[1])


def test_no_file_of_ours_is_shipped_that_nothing_names():
    text = "".join(file.read_text() for file in own_sources())
    shipped = [*CHECKOUT.glob("*/static/css/*"), *CHECKOUT.glob("*/static/js/*")]
    assert [file.name for file in shipped if f"{file.parent.name}/{file.name}" not in text] == []


def test_the_icons_of_the_web_manifest_are_served(fetch, client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert [fetch(icon["src"])[:4] for icon in icons] == [b"\x89PNG"] * 2
