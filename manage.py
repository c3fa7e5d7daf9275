#!/usr/bin/env python
"""Django's own commands, against the same database as `rollbook serve`."""

import sys
from contextlib import ExitStack

from django.core.management import execute_from_command_line

from rollbook.database.schema import (
    applied_migrations,
    prepare_to_migrate,
    refuse_newer,
    schema_lock,
)
from rollbook.errors import HostingError
from rollbook.startup import opened_site

if __name__ == "__main__":
    try:
        with opened_site(), ExitStack() as stack:
            if sys.argv[1:2] == ["migrate"]:
                stack.enter_context(schema_lock())
                refuse_newer(applied_migrations(), what="This database")
                prepare_to_migrate()
            execute_from_command_line(sys.argv)
    except HostingError as error:
        error.show()
        sys.exit(error.exit_code)
