#!/usr/bin/env python
"""Django's own commands, against the same database as `rollbook serve`."""

import sys

from django.core.management import execute_from_command_line

from rollbook.errors import HostingError
from rollbook.startup import opened_site

if __name__ == "__main__":
    try:
        with opened_site():
            execute_from_command_line(sys.argv)
    except HostingError as error:
        error.show()
        sys.exit(error.exit_code)
