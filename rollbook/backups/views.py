import logging
from functools import partial
from typing import IO

from django.contrib import messages
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed, form_page, posted
from accounts.once.pages import repeatable
from accounts.policies import SignedInRequest, owner_only
from accounts.views.tasks import follow
from rollbook.backups.actions import backup_start
from rollbook.backups.forms import DownloadForm
from rollbook.database.backups import Backup, backup_list
from rollbook.folders import DataFolder
from rolls.history.exports.streaming import Chunks, file_response

CHUNK_BYTES = 2**20

logger = logging.getLogger(__name__)


@owner_only
@require_POST
def start(request: SignedInRequest) -> HttpResponse:
    with errors_flashed(request):
        return follow(backup_start(owner=request.user))
    return redirect("owner")


@owner_only
@repeatable
@never_cache
def download(request: SignedInRequest, key: str) -> HttpResponseBase:
    backups = {each.key: each for each in backup_list(DataFolder.from_environment())}
    if not (backup := backups.get(key)):
        messages.error(request, "That backup is no longer kept. Choose another.")
        return redirect("owner")
    form = DownloadForm(request, posted(request))
    if form.is_valid():
        logger.warning("The site's owner is downloading the backup %s", backup.path.name)
        return _as_download(backup)
    return form_page(request, "backups/download.html", {"form": form, "backup": backup})


def _as_download(backup: Backup) -> HttpResponseBase:
    # Once it is open, it can be read to its end even if a newer backup takes its place.
    chunks = _chunks(backup.path.open("rb"))
    response = file_response(chunks, "application/octet-stream", "rollbook", ".backup")
    response["Content-Disposition"] = str(content_disposition_header(True, backup.path.name))
    response["Content-Length"] = backup.size
    return response


def _chunks(file: IO[bytes]) -> Chunks:
    with file:
        yield from iter(partial(file.read, CHUNK_BYTES), b"")
