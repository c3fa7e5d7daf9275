"""The kinds of thing that a card can apply. A higher app registers its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from accounts.registries import Registry
from campaigns.models import Member
from rolls.models import Effect, Roll
from rolls.pipeline.versions import Version


@dataclass(frozen=True)
class Offer:
    """A button on a card. Its address is the roll's own, followed by `verb`."""

    label: str
    verb: str
    opens_dialog: bool = False  # Otherwise it posts, with `value` in the field `choice`.
    value: str = ""
    quiet: bool = False


class EffectKind(ABC):
    """`offers` and `is_open` run for every card, so they make no query.

    The rest run under the campaign's lock. Their `actor` may be a player, whose Luck or
    correction changed the roll.
    """

    # Whether only a GM may correct the roll, or spend Luck on it, while such an effect stands.
    settles_the_roll = True
    # Whether it stays whatever becomes of the roll, until a GM undoes it by hand.
    outlasts_the_roll = False

    def offers(self, viewer: Member, roll: Roll) -> Iterable[Offer]:
        """For a GM or a player who sees the outcome of a roll that stands."""
        return ()

    def is_open(self, effect: Effect) -> bool:
        """Whether all who see the outcome may read its description, and not only GMs."""
        return False

    def follows(self, effect: Effect, roll: Roll, before: Version) -> bool:
        """Whether it stays, now that the roll has been amended. Voiding does not ask."""
        return roll.outcome == before["outcome"]

    def apply_unasked(self, actor: Member, roll: Roll, before: Version | None) -> None:  # noqa: B027
        """Called for each new roll, and with `before` after each amendment but a voiding.

        What no longer follows is undone by then. So is whatever a GM undid by hand, which should
        come back only if the result has changed.
        """

    @abstractmethod
    def undo(self, actor: Member, effect: Effect) -> None:
        """Take back what it did. This never refuses, even if its subject has gone since."""

    def undo_by_hand(self, actor: Member, effect: Effect) -> None:
        """The same when a GM asks, while the roll stands."""
        self.undo(actor, effect)

    def is_whole(self, effect: Effect) -> bool:
        """Whether one from an archive has all that the other methods read."""
        return True


EFFECT_KINDS: Registry[EffectKind] = Registry()
