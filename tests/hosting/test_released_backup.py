"""Every later release must restore what an earlier one backed up.

At each release, add a backup of the demo: `python -m tests.hosting.keep_backup`.
"""

import re

import pytest

from tests.hosting.helpers import RELEASED
from tests.support.processes import new_site


@pytest.mark.parametrize("file", sorted(RELEASED.glob("*.backup")), ids=lambda file: file.stem)
def test_a_released_backup_restores_and_verifies(file, empty_database):
    with new_site({"DATABASE_URL": empty_database}) as site:
        restored = site.run("restore", file).stdout
        report = site.run("verify").stdout
    assert re.fullmatch(r"Rolls checked: [1-9][\d,]*\. Rolls that differ: 0\.\n", report)
    assert f"2 campaigns and {report.split()[2].rstrip('.')} rolls." in restored
