"""Finds the dice behind a bar of the fairness page."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

from django.db.models import Q, QuerySet

from campaigns.systems import rules_named
from engine.notation import MAX_FACES
from rolls.models import Side

KEY = re.compile(r"d([1-9][0-9]{0,3}):([1-9][0-9]{0,3})(?:-([1-9][0-9]{0,3}))?")

Runs = tuple[tuple[int, int], ...]  # Slices of a side's dice.


@dataclass(frozen=True)
class Faces:
    """One face of a kind of die, or a run of them."""

    die: int
    first: int
    last: int

    @classmethod
    def read(cls, key: str) -> "Faces | None":
        if not (found := KEY.fullmatch(key)):
            return None
        die, first, last = map(int, found.groups(default=found[2]))
        return cls(die, first, last) if first <= last <= die <= MAX_FACES else None

    @property
    def key(self) -> str:
        return f"d{self.die}:{self.first}" + (f"-{self.last}" if self.last > self.first else "")

    def __str__(self) -> str:
        return self.key.replace(":", " showing ").replace("-", " to ")

    def fell_among(self, sides: QuerySet[Side]) -> Q:
        """The sides on which such a die fell so. Only a side's rules know which die is which."""
        kinds = sides.filter(self._fell_in("")).values_list(
            "roll__system", "roll__rules_version", "roll__setup", "added_faces"
        )
        setups: dict[tuple[str, int, tuple[int, ...], Runs], list[object]] = defaultdict(list)
        for system, version, setup, added in kinds.distinct():
            faces = [*rules_named(system, version).faces(setup), *(added or ())]
            if runs := self._runs_in(faces):
                setups[system, version, tuple(added or ()), runs].append(setup)
        fell = Q(id__in=[])
        for (system, version, added_faces, runs), alike in setups.items():
            is_alike = Q(roll__system=system, roll__rules_version=version, roll__setup__in=alike)
            is_alike &= Q(added_faces=list(added_faces) or None)
            in_runs = (self._fell_in(f"__{start}_{end}") for start, end in runs)
            fell |= is_alike & Q(*in_runs, _connector=Q.OR)
        return self._fell_in("") & fell

    def _fell_in(self, part: str) -> Q:
        faces = list(range(self.first, self.last + 1))
        as_thrown = Q((f"dice{part}__overlap", faces), corrected_dice=None)
        return as_thrown | Q((f"corrected_dice{part}__overlap", faces))

    def _runs_in(self, faces: list[int]) -> Runs:
        runs, start = [], 0
        for die, run in groupby(faces):
            end = start + len(list(run))
            if die == self.die:
                runs.append((start, end))
            start = end
        return tuple(runs)
