"""The real settings, cut off from the data and the variables of whoever runs the tests."""

import os

from tests.support.database import forget_host_settings

forget_host_settings()
os.environ["ROLLBOOK_DATA"] = "/nonexistent/rollbook"
os.environ["ROLLBOOK_DISCORD_API"] = ""  # No test, and no site that one starts, posts to Discord.

from rollbook.settings import *  # noqa: E402, F403

SECRET_KEY = "only-for-tests"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# Serving files is asynchronous, which would cost each request of a test client an event loop and
# two threads. The `site` fixture puts it back.
SITE_MIDDLEWARE = MIDDLEWARE  # noqa: F405
MIDDLEWARE = [each for each in SITE_MIDDLEWARE if not each.startswith("servestatic.")]

# Served straight from the packages. tests/hosting covers the collected, compressed files.
STATIC_ROOT = None
STORAGES["staticfiles"] = {  # noqa: F405
    "BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"
}
SERVESTATIC_USE_FINDERS = SERVESTATIC_AUTOREFRESH = True
SERVESTATIC_MAX_AGE = 3600  # A test's browser starts empty, and need not ask twice.
