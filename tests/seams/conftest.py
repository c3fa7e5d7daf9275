import sys
from contextlib import ExitStack
from importlib import import_module
from unittest import mock

import pytest
from django.apps import apps
from django.db import connection
from django.test import override_settings

from campaigns.archive.records import RECORDS
from campaigns.events.kinds import EVENT_KINDS
from rolls.history.log import ENTRY_KINDS
from rolls.table.panels import PANELS

APP = "tests.seams.weather"


@pytest.fixture
def forecast(transactional_db, settings):
    """Installs the app for one test, and gives its one action."""
    with ExitStack() as stack:
        for registry in EVENT_KINDS, ENTRY_KINDS, PANELS, RECORDS:
            stack.enter_context(mock.patch.dict(registry))
        stack.enter_context(override_settings(INSTALLED_APPS=[APP, *settings.INSTALLED_APPS]))
        stack.callback(sys.modules.pop, f"{APP}.registrations")
        model = apps.get_model("weather", "Forecast")
        with connection.schema_editor() as editor:
            editor.create_model(model)
        yield import_module(f"{APP}.actions").forecast_make
        with connection.schema_editor() as editor:
            editor.delete_model(model)
