"""Those who had a note on their screens are told that the card changed, and nothing else."""

from rolls.actions.notes_and_stars import roll_note_add, roll_note_hide, roll_star
from tests.secrecy.evening import Evening, Secret
from tests.secrecy.test_matrix import BYSTANDERS, assert_alike, seen


class Remarked(Evening):
    """Vex's player writes a note, which the GM hides. With no note, a star comes and goes."""

    def __init__(self, cast, note):
        super().__init__(cast)
        self.note = note

    def _gossip(self, made, version):
        cast, which = self.cast, {"roll_id": made.id}
        with self._step(8):
            if self.note:
                (note,) = roll_note_add(actor=cast.player, text=self.note, **which).note_list
                roll_note_hide(actor=cast.gm, note_id=note.id, **which)
            else:
                roll_star(actor=cast.player, starred=True, **which)
                roll_star(actor=cast.player, starred=False, **which)
        # Cursors are random, and the note took one of this step's ids.
        events = cast.campaign.events.filter(kind="roll_change", subject=made.id).order_by("id")
        for number, event in enumerate(events):
            events.filter(id=event.id).update(uuid=f"{number:032}")


def test_a_hidden_note_leaves_no_trace(two_d10):
    secrets, evening = [Secret("everyone", gossip=True)], Remarked(two_d10, "A cursed gate")
    with_note = seen(evening, secrets, (*BYSTANDERS, "player"))
    assert b"A cursed gate" in with_note.pop("player")["places_table: everyone roll 1"]
    evening.note = None
    assert_alike(with_note, seen(evening, secrets, BYSTANDERS))
