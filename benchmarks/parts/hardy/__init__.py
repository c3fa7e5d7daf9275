"""One member's worst day: input and load that must not stall or exhaust the site.

Each module here makes its own campaigns and has its own `measure`.
"""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

from benchmarks.figures import Figure


def measure() -> Iterator[Figure]:
    for module in pkgutil.iter_modules(__path__, prefix=f"{__name__}."):
        yield from import_module(module.name).measure()
