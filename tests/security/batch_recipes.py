"""A log that has been imported."""

from dataclasses import replace

from tests.logs.support import AXE, batch_of, told


def a_batch(cast, text):
    batch = batch_of(cast.gm)
    batch.file_name, batch.unreadable_count, batch.unreadable = text, 1, [text]
    batch.save()
    told(batch, text, text, replace(AXE, label=text))
    told(batch, "Ilse", text, AXE, private=True)
    return batch
