#!/usr/bin/env python
"""Django's own commands, against the same database as `rollbook serve`."""

import sys

from django.core.management import execute_from_command_line

from rollbook.database.schema import applied_migrations, back_up_before_migrating, refuse_newer
from rollbook.errors import HostingError
from rollbook.startup import opened_site

if __name__ == "__main__":
    try:
        with opened_site():
            if sys.argv[1:2] == ["migrate"]:
                refuse_newer(applied_migrations(), what="This database")
                back_up_before_migrating()
            execute_from_command_line(sys.argv)
    except HostingError as error:
        error.show()
        sys.exit(error.exit_code)
