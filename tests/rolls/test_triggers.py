"""PostgreSQL itself guards the record, against any code."""

import pytest
from django.db import DatabaseError, IntegrityError, connection, transaction

from rolls.actions.notes_and_stars import roll_note_add
from rolls.actions.overruling import roll_rule
from rolls.models import Amendment
from tests.support.rolling import roll, side


@pytest.fixture
def amended(d100):
    made = roll(d100.player, side(d100.vex))
    roll_note_add(actor=d100.gm, roll_id=made.id, text="Well done")
    return roll_rule(actor=d100.gm, roll_id=made.id, outcome="narrow_success")


def execute(sql):
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(sql)


@pytest.mark.parametrize(
    ("sql", "refusal"),
    [
        ("UPDATE rolls_side SET dice = '{101}'", "Cannot update"),
        ("UPDATE rolls_side SET terms = '[]'", "only by an amendment"),
        ("UPDATE rolls_roll SET outcome = 'x'", "only by an amendment"),
        ("UPDATE rolls_roll SET audience = 'gm', revision = 2", "only by an amendment"),
        ("UPDATE rolls_amendment SET reason = 'x'", "Cannot update"),
        ("UPDATE rolls_rollnote SET text = 'x'", "Cannot update"),
        ("DELETE FROM rolls_amendment", "Cannot update or delete"),
        ("DELETE FROM rolls_side", "Cannot delete"),
        ("DELETE FROM rolls_roll", "Cannot delete"),
    ],
)
def test_refused(amended, sql, refusal):
    with pytest.raises(DatabaseError, match=refusal):
        execute(sql)


def test_not_even_an_amendment_changes_drawn_dice(amended):
    pending = Amendment.objects.get()
    pending.id, pending.number = None, 2
    pending.save()
    with pytest.raises(DatabaseError, match="Cannot update"):
        execute("UPDATE rolls_side SET dice = '{101}'")
    with pytest.raises(IntegrityError, match="only_typed_dice_are_corrected"):
        execute("UPDATE rolls_side SET corrected_dice = '{1}'")
