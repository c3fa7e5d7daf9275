"""What someone asks to roll, from a page, the API or the demo. Nothing here is checked yet.

An action's errors are keyed by these names: `label`, an option such as `difficulty`, or for a side
`sides.0.dice` and a pick such as `sides.1.skill`.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from uuid import UUID

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError

from accounts.form_handling import errors_by_field


@dataclass(frozen=True)
class Modifier:
    label: str
    value: int


@dataclass(frozen=True)
class SideSpec:
    """A character and the traits used, or a name whose modifiers are its whole bonus or target."""

    character: UUID | None = None
    name: str = ""
    picks: Mapping[str, str] = field(default_factory=dict)
    modifiers: Sequence[Modifier] = ()
    dice: Sequence[int] | None = None
    leave_out: Sequence[UUID] = ()  # Conditions, the scene's modifiers or help.
    amount_dice: Sequence[int] | None = None  # Physical ones.


@dataclass(frozen=True)
class RollSpec:
    """Each side rolls for itself or, when `opposed`, the first faces each of the others."""

    sides: Sequence[SideSpec]
    opposed: bool = False
    label: str = ""
    audience: str = "everyone"
    saved_test: UUID | None = None
    against: UUID | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    price: int | None = field(default=None, kw_only=True)  # For the saved test's chart to scale.
    selling: bool = field(default=False, kw_only=True)  # Or else the roller is buying.
    # Any character. Where the saved test needs an opponent or an NPC, it is that too.
    target: UUID | None = field(default=None, kw_only=True)
    verdict: str = field(default="", kw_only=True)  # The `VerdictRule` of a group test.


@dataclass(frozen=True)
class Answer:
    """What the one who controls a side adds when confirming it. Only a GM sets the audience."""

    picks: Mapping[str, str] = field(default_factory=dict)
    modifiers: Sequence[Modifier] = ()
    dice: Sequence[int] | None = None
    audience: str = ""
    leave_out: Sequence[UUID] = ()  # Besides what the request leaves out.
    amount_dice: Sequence[int] | None = None


@dataclass(frozen=True)
class SideCorrection:
    """None leaves a part as it is. A player's `modifiers` replace only their own."""

    character: UUID | None = None
    name: str | None = None
    picks: Mapping[str, str] | None = None
    modifiers: Sequence[Modifier] | None = None
    dice: Sequence[int] | None = None
    without_terms: Sequence[str] | None = None  # Labels of conditions and the like, to take off.
    amount_dice: Sequence[int] | None = None


@dataclass(frozen=True)
class Correction:
    label: str | None = None
    against: UUID | None = None
    options: Mapping[str, str] | None = None  # Only those that change; a blank clears one.
    sides: Mapping[int, SideCorrection] = field(default_factory=dict)
    no_npc: bool = False  # Takes its NPC away, where an `against` of None leaves them.
    reroll: bool = False  # A GM agrees that a side which now takes other dice is thrown again.
    price: int | None = None
    selling: bool | None = None
    target: UUID | None = None


@contextmanager
def errors_of_side(position: int) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise ValidationError(
            {
                name if name == NON_FIELD_ERRORS else f"sides.{position}.{name}": errors
                for name, errors in errors_by_field(error).items()
            }
        ) from None
