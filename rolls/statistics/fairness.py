"""Are the dice fair? Pearson's chi-square test on the faces of each kind of die."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from typing import Any

from django.db import connection, transaction
from django.db.models import Count

from campaigns.models import Member
from campaigns.systems.values import number
from engine.dice import name_of, numbers_on
from rolls.statistics.chance import binomial_range, chi_square, chi_square_tail
from rolls.statistics.counting import is_throw, sides_in
from rolls.statistics.editions import rules_in
from rolls.statistics.scope import Scope

RISK = 0.01  # Of calling a fair die uneven.
FEWEST_DUE = 5  # Below this many throws for each count, the test cannot be trusted.
MOST_BARS = 20  # A die with more faces is also read in runs: 1 to 10, 11 to 20…
RUNS = 10


class Verdict(StrEnum):
    TOO_FEW = "too_few"
    FAIR = "fair"
    UNEVEN = "uneven"


@dataclass(frozen=True)
class FaceCount:
    """One face, or a run of them from `first` to `last`."""

    first: int
    last: int
    count: int
    expected: float
    # Fair dice keep all their counts within these at least 99 times in 100.
    lowest: int
    highest: int

    def __str__(self) -> str:
        return f"{self.first} to {self.last}" if self.last > self.first else number(self.first)

    @property
    def is_unusual(self) -> bool:
        return not self.lowest <= self.count <= self.highest


@dataclass(frozen=True)
class DieReport:
    faces: int
    typed: bool
    counts: tuple[int, ...]  # For each face, from the lowest up.

    @property
    def name(self) -> str:
        return name_of(self.faces)

    @property
    def size(self) -> int:
        return len(self.counts)

    @property
    def throws(self) -> int:
        return sum(self.counts)

    @property
    def throws_needed(self) -> int:
        return min(map(self._needed_for, self._readings))

    @property
    def each_face(self) -> tuple[FaceCount, ...]:
        return self._counted(self._readings[0])

    @property
    def runs(self) -> tuple[FaceCount, ...]:
        """Empty for a die with few enough faces to show them all as bars."""
        return self._counted(self._readings[1]) if self.size > MOST_BARS else ()

    @property
    def p_value(self) -> float | None:
        """How often fair dice look at least this uneven, or None with too few throws.

        Runs notice a die that leans high or low, and single faces one that favours a number.
        Two tests are two chances of a false alarm, so the smaller p-value is then doubled.
        """
        usable = [each for each in self._readings if self.throws >= self._needed_for(each)]
        tails = [chi_square_tail(self._statistic(each), len(each) - 1) for each in usable]
        return min(1.0, min(tails) * len(tails)) if tails else None

    @property
    def verdict(self) -> Verdict:
        if (p_value := self.p_value) is None:
            return Verdict.TOO_FEW
        return Verdict.UNEVEN if p_value < RISK else Verdict.FAIR

    @property
    def _readings(self) -> list[list[range]]:
        """Each way of dividing the faces, as ranges of indexes into `counts`."""
        parts = [self.size, RUNS] if self.size > MOST_BARS else [self.size]
        edges = ([self.size * step // each for step in range(each + 1)] for each in parts)
        return [[range(*pair) for pair in pairwise(each)] for each in edges]

    def _needed_for(self, runs: Sequence[range]) -> int:
        return -(-FEWEST_DUE * self.size // min(map(len, runs)))

    def _count(self, run: range) -> int:
        return sum(self.counts[run.start : run.stop])

    def _statistic(self, runs: Sequence[range]) -> float:
        due = self.throws / self.size
        return chi_square([self._count(run) for run in runs], [due * len(run) for run in runs])

    def _counted(self, runs: Sequence[range]) -> tuple[FaceCount, ...]:
        throws, widths = self.throws, set(map(len, runs))
        allowed = {w: binomial_range(throws, w / self.size, RISK / len(runs)) for w in widths}
        due, shows = throws / self.size, numbers_on(self.faces)
        return tuple(
            FaceCount(
                shows[run[0]], shows[run[-1]], self._count(run), due * len(run), *allowed[len(run)]
            )
            for run in runs
        )


def dice_in(viewer: Member, scope: Scope) -> tuple[DieReport, ...]:
    """A report for each kind of die, drawn and typed apart, the most thrown first.

    A die that was dropped or rerolled counts like any other. Counting only those that stood would
    make fair dice look loaded.
    """
    counts: dict[tuple[int, bool], Counter[int]] = defaultdict(Counter)
    for system, version, setup, typed, *columns in _faces_thrown(viewer, scope):
        # Without a setup, these are dice that the rules added, each with its faces.
        first = () if setup is None else rules_in(viewer.campaign, system, version).faces(setup)
        for place, faces, value, count in zip(*columns, strict=True):
            counts[faces or first[place - 1], typed][value] += count
    reports = (
        DieReport(faces, typed, tuple(fallen[face] for face in numbers_on(faces)))
        for (faces, typed), fallen in counts.items()
        if faces != 1
    )
    return tuple(sorted(reports, key=lambda report: (-report.throws, report.faces, report.typed)))


def _faces_thrown(viewer: Member, scope: Scope) -> list[tuple[Any, ...]]:
    """How often each number fell, on added dice by their faces and on the rest by their place.

    Only its rules know what dice a side starts with.
    """
    sides = sides_in(viewer, scope, is_throw(viewer))
    die = "roll__system", "roll__rules_version", "roll__setup", "added_faces", "typed"
    # Apart, because PostgreSQL overestimates the groups of a COALESCE and sorts every row for it.
    as_thrown = sides.filter(corrected_dice=None).values_list(*die, "dice")
    corrected = sides.filter(typed=True, corrected_dice__isnull=False)
    throws = as_thrown.annotate(times=Count("*")).union(
        corrected.values_list(*die, "corrected_dice").annotate(times=Count("*")), all=True
    )
    sql, params = throws.query.sql_with_params()
    # The ORM cannot unnest the result of a grouping, and grouping first is far less work.
    with transaction.atomic(), connection.cursor() as cursor:
        # PostgreSQL expects far more groups than dice can make, and would sort every throw.
        cursor.execute("SET LOCAL enable_sort = off")
        cursor.execute(
            f"""
            WITH throws (system, version, setup, added, typed, dice, times) AS ({sql})
            SELECT system, version, setup::json, typed,
                array_agg(place), array_agg(faces), array_agg(face), array_agg(times)
            FROM (
                SELECT system, version, typed, faces, face, sum(times)::bigint AS times,
                    CASE WHEN faces IS NULL THEN setup END AS setup,
                    CASE WHEN faces IS NULL THEN place END AS place
                FROM throws, unnest(dice) WITH ORDINALITY AS die (face, place),
                    LATERAL (SELECT added[place - cardinality(dice) + cardinality(added)])
                        AS kind (faces)
                GROUP BY 1, 2, 3, 4, 5, 7, 8
            ) AS fallen
            GROUP BY system, version, setup, typed
            """,
            params,
        )
        return list(cursor)
