"""A secret table leaves no trace, and a result tells no more than its audience is to know."""

from uuid import UUID

import pytest

from tests.scenes.tables.support import make, rolled
from tests.secrecy.evening import AUDIENCES, Evening, Secret, SecretIds
from tests.secrecy.test_matrix import assert_alike, seen

# The same row comes up in both, from other dice, another modifier and another inner table.
VERSIONS = (("Assassin", "d6", 0, (2, 1)), ("Basilisk", "d20", 3, (7, 1)))


class TableEvening(Evening):
    def _keep(self, secret):
        cast, first = self.cast, 10 * AUDIENCES.index(secret.audience) + 2
        name, die, modifier, dice = VERSIONS[secret.gm_numbers]
        with self._step(first):
            make(cast, name, "A wyvern")
            table = make(cast, "Cursed road", f"[[{name}]]\n{name}", die=die)
        made = []
        for step in 1, 2, 3:
            with self._step(first + step):
                made += [rolled(cast.gm, table, *dice, modifier=modifier, audience=secret.audience)]
        return SecretIds([each.id for each in made], UUID(int=0))


def test_a_secret_table_and_its_secret_result_leave_no_trace(d100):
    evening = TableEvening(d100)

    with_it = seen(evening, [Secret("gm")], ["player"])

    assert "places_table: random_tables" in with_it["player"]
    assert_alike(with_it, seen(evening, [], ["player"], audiences=["gm"]))


@pytest.mark.parametrize(("name", "can_tell"), [("player", False), ("gm", True)])
def test_hidden_numbers_leave_only_the_row(d100, name, can_tell):
    only = {f"places_table: {place}" for place in ("table", "stream", "outcome roll 1")}
    only |= {"places_api: outcome roll 1", "places_statistics: fairness of campaign"}

    first, second = (
        seen(TableEvening(d100), [Secret("outcome", version)], [name], only=only)[name]
        for version in (0, 1)
    )

    assert b"A wyvern" in first["places_table: table"]
    assert {place for place in only if first[place] != second[place]} == (
        only if can_tell else set()
    )
