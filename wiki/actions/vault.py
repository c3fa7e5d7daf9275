"""Importing an Obsidian vault: its zip is uploaded and held, and then imported by a task."""

import math
from pathlib import PurePath
from uuid import UUID

from django.core.files import File
from django.shortcuts import get_object_or_404
from django.urls import reverse

from accounts.actions.tasks import task_release, task_start
from accounts.models import Task
from accounts.turns import slow_work
from campaigns.access.roles import require_importer
from campaigns.models import Member
from campaigns.spreadsheets.encodings import WESTERN
from wiki.access.vault import TASK_KIND, imports
from wiki.vault.unpacking import Vault

SHORT_MEGABYTES, SHORT_PICTURES = 2, 10  # About ten seconds.


def vault_upload(
    *, actor: Member, file: "File[bytes]", code_page: str = WESTERN, key: str = ""
) -> Task:
    """Refuse what the zip's list of files can tell, and hold the rest for a preview.

    Call it outside any transaction. The same `key` with the same file gives the same task.
    """
    assert actor.user
    require_importer(actor)
    with slow_work():
        vault = Vault(file, code_page)
    pictures = sum(each.is_picture for each in vault.files)
    return task_start(
        user=actor.user,
        kind=TASK_KIND,
        title=f"Importing {PurePath(file.name or 'a vault').name}",
        is_long=vault.size > SHORT_MEGABYTES * 2**20 or pictures > SHORT_PICTURES,
        arguments={"campaign": str(actor.campaign_id), "code_page": code_page},
        file=file,
        megabytes=math.ceil(max(vault.size, file.size) / 2**20),
        key=key and f"{actor.campaign_id} {code_page} {key}",
        preview_url=reverse("vault_preview", args=[actor.campaign_id]),
    )


def vault_import(*, actor: Member, task_id: UUID, copies: bool = False) -> Task:
    """Queue a held upload. The task checks the actor again, as things stand when its turn comes.

    With `copies`, a note whose title is taken by another text comes in beside that page.
    """
    assert actor.user
    require_importer(actor)
    task = get_object_or_404(imports(actor), id=task_id)
    return task_release(user=actor.user, task_id=task.id, arguments={"copies": copies})
