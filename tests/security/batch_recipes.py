"""A log that has been imported."""

from dataclasses import replace
from functools import partial

from accounts.actions.tasks import task_cancel
from tests.logs.support import AXE, batch_of, told


def a_batch(cast, text):
    batch = batch_of(cast.gm)
    batch.file_name, batch.unreadable_count, batch.unreadable = text, 1, [text]
    batch.save()
    told(batch, text, text, replace(AXE, label=text))
    told(batch, "Ilse", text, AXE, private=True)
    return batch


def of_batches(world):
    from tests.security.recipes import Recipe

    freeing = partial(task_cancel, user=world.cast.gm.user, task_id=world.arguments["task_id"])
    return {"POST api:log_deletion": Recipe(prepare=freeing)}
