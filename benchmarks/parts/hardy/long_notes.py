"""A roll with 1,038 long notes, as 0.1.0 allowed."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from io import BytesIO

from benchmarks.figures import Figure, medians, seconds_figure, seconds_of
from benchmarks.seeding.evenings import Group
from benchmarks.server import running_server
from benchmarks.visitor import Visitor
from campaigns import limits
from rollbook.archive.exporting import campaign_export
from rollbook.archive.loading import campaign_load
from rolls.actions.free_dice import roll_free
from rolls.actions.notes_and_stars import roll_note_hide
from rolls.models import RollNote

NOTES = 1_038


def measure() -> Iterator[Figure]:
    gm = Group("Long notes", "d100", seed=1).gm
    assert gm.user
    (roll,) = roll_free(actor=gm, dice="d6")
    RollNote.objects.bulk_create(
        RollNote(
            roll=roll,
            author=gm,
            created_at=roll.created_at + timedelta(microseconds=number),
            text="🎲" * limits.ROLL_NOTE_LENGTH,
        )
        for number in range(NOTES)
    )
    work, file = f"{NOTES:,} long notes on a roll", BytesIO()
    campaign_export(viewer=gm, file=file)
    importing = seconds_of(partial(campaign_load, user=gm.user, file=file))
    yield seconds_figure(f"{work}: importing its archive", importing, most=15)

    hide = partial(roll_note_hide, actor=gm, roll_id=roll.id, note_id=roll.notes.all()[0].id)
    yield seconds_figure(f"{work}: hiding one", seconds_of(hide), most=2)
    with running_server() as server:
        visitor, page = Visitor(server, gm), roll.get_absolute_url()
        for name, address in ("card", f"{page}card/"), ("page", page):
            (seconds,) = medians(partial(visitor.get, address), rounds=3)
            yield seconds_figure(f"{work}: its {name}", seconds, most=0.5)
