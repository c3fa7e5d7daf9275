"""What an app registers to have long work done."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from uuid import UUID

from accounts.models import Task
from accounts.registries import Registry

# Takes how much is done, and of how much. It is cheap, and raises once the task should stop.
Progress = Callable[[int, int], None]


def part_of(progress: Progress, start: int, end: int) -> Progress:
    """For a step that takes the work from one percentage to another."""
    return lambda done, total: progress(start + (end - start) * done // max(total, 1), 100)


@dataclass(frozen=True)
class Outcome:
    message: str
    url: str
    link: str
    made: UUID | None = None


@dataclass(frozen=True)
class Hold:
    """The end of a first part. The task keeps its upload, and waits at a preview until released.

    Its work is then called again, and knows by `Task.findings` that the first part is done.
    """

    findings: Mapping[str, object]
    url: str
    title: str  # Of the part that is still to come.
    message: str = ""  # Why it is back at its preview, if a choice that was made there has failed.


# The work runs in one transaction, and from its start again if the site stopped under it.
# It fails by raising a `ValidationError` that says why.
TASK_KINDS: Registry[Callable[[Task, Progress], Outcome | Hold]] = Registry()
