"""The temporary folder, where uploads wait and some downloads are put together."""

import errno
import os
from tempfile import TemporaryFile

PROBE = os.urandom(2**16)  # Random, because some file systems store zeros in no space at all.
NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS}


def check_temporary_folder() -> None:
    """Raises an `OSError` if it is full. A download asks first, as later it can only break off."""
    with TemporaryFile() as file:
        file.write(PROBE)


def is_out_of_room(error: BaseException | None) -> bool:
    """Whether a file could not be written, even if a library has put that in its own words."""
    if error is None:
        return False
    if isinstance(error, OSError) and (error.errno in NO_ROOM or _found_no_folder(error)):
        return True
    return is_out_of_room(error.__context__)


def _found_no_folder(error: OSError) -> bool:
    """What Python says when each of its candidates was full the first time that it looked."""
    return "No usable temporary directory" in str(error)
