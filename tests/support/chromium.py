"""Finding the browser. It imports no models, so `make screenshots` can use it without Django."""

import shutil

# The first starts no interface of its own for each context, and so is much quicker.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]


def chromium_path():
    return next(filter(None, map(shutil.which, BROWSERS)), None)
