"""The vault, whose import begins with an upload that is held."""

from functools import partial
from uuid import uuid4

from accounts.actions.tasks import task_end
from accounts.models import Task
from campaigns.actions.notes import page_create
from tests.vault.support import zipped
from wiki.access.vault import TASK_KIND

VAULT = zipped({"Birch.md": "A tree."})
UPLOAD, PAGE = uuid4(), uuid4()


def of_vaults(world):
    from tests.security.recipes import Recipe

    gm = world.cast.gm

    def end_the_task():
        for task in gm.user.tasks.all():
            task_end(task, Task.State.CANCELLED)

    def hold():
        end_the_task()
        gm.user.tasks.filter(id=UPLOAD).delete()
        arguments = {"campaign": str(gm.campaign_id), "code_page": "cp1252"}
        gm.user.tasks.create(
            id=UPLOAD, kind=TASK_KIND, state="held", arguments=arguments, upload_bytes=len(VAULT)
        ).pieces.create(number=0, content=VAULT)

    close = partial(page_create, actor=gm, title="Closed", for_gms=True, new_id=PAGE)
    uploading = Recipe(files={"file": ("world.zip", VAULT)}, prepare=end_the_task)
    starting = Recipe({"upload": str(UPLOAD)}, prepare=hold)
    return {
        **dict.fromkeys(["POST vault_import", "PUT api:vault_import"], uploading),
        **dict.fromkeys(["POST vault_preview", "POST api:vault_import_start"], starting),
        "GET api:vault_import": Recipe(prepare=hold),
        "POST pages_open": Recipe({"pages": str(PAGE), "every": ""}, prepare=close),
        "POST api:pages_open": Recipe({"pages": [str(PAGE)]}, prepare=close),
    }
