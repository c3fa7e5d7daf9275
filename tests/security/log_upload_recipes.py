"""Importing a log, which begins with an upload that waits at its preview."""

from io import BytesIO
from uuid import uuid4

from accounts.actions.tasks import task_end
from accounts.models import Task
from bridges.access.log_uploads import TASK_KIND
from bridges.logs.reading import read_log
from bridges.logs.survey import survey
from bridges.logs.uploads.kept import keep
from tests.logs.uploading import line

LOG = line(0, "Birch")


def of_log_uploads(world):
    from tests.security.recipes import Recipe

    gm, task_id = world.cast.gm, uuid4()

    def end_the_task():
        for task in gm.user.tasks.all():
            task_end(task, Task.State.CANCELLED)

    def hold():
        end_the_task()
        gm.user.tasks.filter(id=task_id).delete()
        kept = BytesIO()
        with read_log(BytesIO(LOG)) as log:
            keep(log, kept, lambda *_: None)
            findings = survey(log, gm.campaign).as_json()
        gm.user.tasks.create(
            id=task_id,
            kind=TASK_KIND,
            state=Task.State.HELD,
            arguments={"campaign": str(gm.campaign_id), "file_name": "messages.db"},
            upload_bytes=kept.tell(),
            findings=findings,
        ).pieces.create(number=0, content=kept.getvalue())

    uploading = Recipe(files={"file": ("messages.db", LOG)}, prepare=end_the_task)
    held = Recipe(arguments={"task_id": task_id}, prepare=hold)
    at_the_preview = "GET log_preview", "POST log_preview", "GET api:log_preview"
    return {
        **dict.fromkeys(["POST imported_logs", "POST api:log_uploads"], uploading),
        **dict.fromkeys([*at_the_preview, "POST api:log_start"], held),
    }
