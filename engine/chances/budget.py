"""Work is counted and never timed, so that the same question always gets the same answer."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Generic, NamedTuple, NoReturn, TypeVar

from engine.language import DiceError

# A step is about a tenth of a microsecond. Whatever takes memory is charged for that too.
BUDGET = 3_000_000

T = TypeVar("T")


class OverBudgetError(Exception):
    pass


class Answer(NamedTuple, Generic[T]):
    odds: T | None
    steps: int


@dataclass(slots=True)
class _Meter:
    limit: int
    spent: int = 0


_meter: ContextVar[_Meter] = ContextVar("meter")


def within_budget(work: Callable[[], T], limit: int = BUDGET) -> Answer[T]:
    """There are no odds past the limit, nor if some throw would be refused."""
    token = _meter.set(meter := _Meter(limit))
    try:
        return Answer(work(), meter.spent)
    except (OverBudgetError, DiceError, RecursionError):
        return Answer(None, min(meter.spent, limit))
    finally:
        _meter.reset(token)


def spend(steps: int) -> None:
    """Call it before the work, so that what cannot be paid for is never started."""
    meter = _meter.get()
    meter.spent += steps
    if meter.spent > meter.limit:
        raise OverBudgetError


def give_up() -> NoReturn:
    """For what is too large in a way that steps do not measure."""
    _meter.get().spent += BUDGET
    raise OverBudgetError


def spent() -> int:
    return _meter.get().spent


def to_multiply(bits: int, other_bits: int) -> int:
    """The steps to multiply two weights of these lengths, and add the product to a third."""
    return 2 + (bits + other_bits) // 1_500 + bits * other_bits // 50_000


def to_hold(bits: int) -> int:
    """The steps to keep one more result, whose weight has this length."""
    return 12 + bits // 60
