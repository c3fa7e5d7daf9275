"""A thread on its roll's card: the invitation to note one, and then its words."""

from collections.abc import Iterator

from campaigns.models import Member
from rolls.effects.kinds import EffectKind, Offer
from rolls.models import Effect, Roll
from scenes.actions.threads import thread_announce, thread_due


class ThreadEffects(EffectKind):
    """`subject` is the thread, and `basis` the place of its kind in `THREADS`."""

    settles_the_roll = False  # Luck that was suddenly refused would tell of a secret one.
    outlasts_the_roll = True  # The story may have taken it up already, so the GM decides.

    def offers(self, viewer: Member, roll: Roll) -> Iterator[Offer]:
        if viewer.is_gm and (kind := thread_due(roll)):
            yield Offer(f"Note the {kind}…", "thread", opens_dialog=True, quiet=True)

    def undo(self, actor: Member, effect: Effect) -> None:
        assert effect.subject
        for thread in actor.campaign.threads.filter(id=effect.subject):
            roll = actor.campaign.rolls.get(id=thread.roll_id)
            thread_announce(thread, roll, shared=thread.shared)
            thread.delete()

    def is_whole(self, effect: Effect) -> bool:
        return effect.subject is not None
