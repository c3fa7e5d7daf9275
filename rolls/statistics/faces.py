"""Finds the dice behind a bar of the fairness page."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.db.models import BooleanField, F, Func, Q, QuerySet
from django.db.models.functions import Coalesce

from campaigns.models import Campaign
from campaigns.systems.values import number
from engine.dice import FATE, name_of, numbers_on
from engine.notation import MAX_FACES
from rolls.models import Side
from rolls.statistics.editions import rules_in

NUMBER = r"-1|0|[1-9][0-9]{0,3}"
KEY = re.compile(rf"d(F|[1-9][0-9]{{0,3}})(?::({NUMBER})(?:-({NUMBER}))?)?")

Runs = tuple[tuple[int, int], ...]  # Slices of a side's dice.


@dataclass(frozen=True)
class Faces:
    """One face of a kind of die, a run of them, or all."""

    die: int
    first: int
    last: int

    @classmethod
    def of(cls, die: int) -> "Faces":
        return cls(die, numbers_on(die)[0], numbers_on(die)[-1])

    @classmethod
    def read(cls, key: str) -> "Faces | None":
        if not (found := KEY.fullmatch(key)):
            return None
        kind, first, last = found.groups()
        whole = cls.of(FATE if kind == "F" else int(kind))
        faces = cls(whole.die, int(first), int(last or first)) if first else whole
        return (
            faces if whole.first <= faces.first <= faces.last <= whole.last <= MAX_FACES else None
        )

    @property
    def key(self) -> str:
        return name_of(self.die) + (f":{'-'.join(map(str, self._ends))}" if self._ends else "")

    def __str__(self) -> str:
        showing = f" showing {' to '.join(map(number, self._ends))}" if self._ends else ""
        return name_of(self.die) + showing

    def fell_among(self, campaign: Campaign, sides: QuerySet[Side]) -> Q:
        """The sides on which such a die fell so. Only its rules know what dice one starts with."""
        all_added = Q(
            corrected_dice=None, dice__len=F("added_faces__len"), added_faces__isnull=False
        )
        kinds = sides.filter(self._fell_in(""), ~all_added).values_list(
            "roll__system", "roll__rules_version", "roll__setup"
        )
        setups: dict[tuple[str, int, Runs], list[object]] = defaultdict(list)
        for system, version, setup in kinds.distinct():
            if runs := self._runs_in(rules_in(campaign, system, version).faces(setup)):
                setups[system, version, runs].append(setup)
        fell = Q(self._fell_among_the_added(), added_faces__contains=[self.die])
        for (system, version, runs), alike in setups.items():
            is_alike = Q(roll__system=system, roll__rules_version=version, roll__setup__in=alike)
            in_runs = (self._fell_in(f"__{start}_{end}") for start, end in runs)
            fell |= is_alike & Q(*in_runs, _connector=Q.OR)
        return self._fell_in("") & fell

    @property
    def _ends(self) -> Sequence[int]:
        return () if self == self.of(self.die) else sorted({self.first, self.last})

    def _fell_in(self, part: str) -> Q:
        faces = list(range(self.first, self.last + 1))
        as_thrown = Q((f"dice{part}__overlap", faces), corrected_dice=None)
        return as_thrown | Q((f"corrected_dice{part}__overlap", faces))

    def _fell_among_the_added(self) -> Func:
        """Those are a side's last dice. The ORM cannot read two arrays in step."""
        return Func(
            Coalesce("corrected_dice", "dice"),
            "added_faces",
            template="""EXISTS (
                SELECT FROM (VALUES (%(expressions)s)) AS side (dice, added),
                    unnest(added, side.dice[cardinality(side.dice) - cardinality(added) + 1:])
                        AS die (faces, shows)
                WHERE faces = %(die)d AND shows BETWEEN %(first)d AND %(last)d
            )""",
            output_field=BooleanField(),
            **vars(self),
        )

    def _runs_in(self, faces: Sequence[int]) -> Runs:
        runs, start = [], 0
        for die, run in groupby(faces):
            end = start + len(list(run))
            if die == self.die:
                runs.append((start, end))
            start = end
        return tuple(runs)
